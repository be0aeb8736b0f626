/** Chooses among the near-safest cells by what their numbers would leave, and by the best moves after that. */
import { type Move, type Scout, moveAt, scoutOf, studyAfter, traitsOf } from './outlook.js';
import { UNDECIDED } from './rules.js';
import { NO_PART, type Study } from './suppose.js';
import { type DeepTraits, type Scales, type Traits, scalesFor } from './traits.js';

/** Cells are tried down to this fraction of the safety of the safest one that tells anything. */
const NEAR_SAFEST = 0.85;
const OUTSIDE_CANDIDATES = 12;

/** So many cells get a deeper look: one move further for each of these gaps to the best that they are within. */
const FINALISTS = 3;
const GAPS = [0.015, 0.005];
/** A deeper look passes over the numbers that are rarer than this, or that leave less doubt about going on. */
const RARE = 0.04;
const UNSTUCK = 0.3;
/** With no safe cell, it tries so many next guesses, none much riskier than the first. */
const NEXT_GUESSES = 3;
const RISKIER = 0.06;
/** In the order of next moves, each outside neighbour counts as this much risk. */
const CROWD_RISK = 0.004;

/** Scores this close are a tie, which the earlier cell wins. */
const TIE = 1e-9;

/** `traits` has an entry for each of the move's outcomes. */
export type Appraisal = { readonly move: Move; readonly traits: readonly Traits[]; readonly score: number };

function byScore(one: { readonly score: number }, other: { readonly score: number }): number {
  return Math.abs(other.score - one.score) < TIE ? 0 : other.score - one.score;
}

function crowdOf({ around, marks, partOf }: Study, cell: number): number {
  let crowd = 0;
  for (const next of around(cell)) if (marks[next] === UNDECIDED && partOf[next] === NO_PART) crowd++;
  return crowd;
}

/** Outside cells with the fewest outside neighbours, whose numbers say the most. Lookalikes count once. */
function outsideCandidates({ around, marks, partOf, frontier }: Study, count: number): number[] {
  const byCrowd: number[][] = [[], [], [], [], [], [], [], [], []];
  const seen: boolean[] = [];
  for (const cell of frontier.outside) {
    let crowd = 0;
    let isApart = true;
    for (const next of around(cell)) {
      if (marks[next] !== UNDECIDED) continue;
      if (partOf[next] === NO_PART) crowd++;
      else isApart = false;
    }
    if (isApart && (crowd === 0 || seen[crowd])) continue;
    seen[crowd] ||= isApart;
    byCrowd[crowd].push(cell);
  }
  return ([] as number[]).concat(...byCrowd).slice(0, count);
}

function appraise(scout: Scout, scales: Scales, cell: number, excused: number): Appraisal | undefined {
  const move = moveAt(scout.study, cell);
  if (!move) return undefined;
  const traits = move.outcomes.map((outcome) => traitsOf(scout, move, outcome, excused));
  let score = 0;
  move.outcomes.forEach(({ chance }, index) => (score += chance * scales.first(traits[index])));
  return { move, traits, score };
}

/** The near-safest cells that tell anything, from the best score down. */
export function firstLook(scout: Scout, scales: Scales, excused: ReadonlyMap<number, number>): Appraisal[] {
  const { study } = scout;
  const candidates = [...study.frontierCells, ...outsideCandidates(study, OUTSIDE_CANDIDATES)]
    .map((cell) => ({ cell, safety: 1 - study.risks[cell] + (excused.get(cell) ?? 0) }))
    .sort((one, other) => other.safety - one.safety);
  const appraisals: Appraisal[] = [];
  let floor = 0;
  for (const { cell, safety } of candidates) {
    if (safety < floor || study.budget.steps < 0) break;
    const appraisal = appraise(scout, scales, cell, excused.get(cell) ?? 0);
    if (!appraisal) continue;
    appraisals.push(appraisal);
    floor ||= safety * NEAR_SAFEST;
  }
  return appraisals.sort(byScore);
}

/** The best of the few most promising moves, or nothing if none tells anything. */
function bestNext(scout: Scout, scales: Scales, tries: number): Appraisal | undefined {
  const { study } = scout;
  const { risks, frontier, frontierCells } = study;
  const lowest = frontierCells.reduce((least, cell) => Math.min(least, risks[cell]), 1);
  const isNear = (cell: number): boolean => risks[cell] <= lowest + RISKIER;
  const outside = frontier.outside.length > 0 && isNear(frontier.outside[0]);
  const candidates = [...frontierCells.filter(isNear), ...(outside ? outsideCandidates(study, tries) : [])]
    .map((cell) => ({ cell, cost: risks[cell] + CROWD_RISK * crowdOf(study, cell) }))
    .sort((one, other) => one.cost - other.cost);
  const tried: Appraisal[] = [];
  for (const { cell, cost } of candidates) {
    if (tried.length === tries || (tried.length > 0 && cost > candidates[0].cost + RISKIER)) break;
    const appraisal = appraise(scout, scales, cell, 0);
    if (appraisal) tried.push(appraisal);
  }
  return tried.sort(byScore).at(0);
}

/** For each outcome, its traits with so many `moves` after it; nothing for those that are passed over. */
export function deeperLook(
  scout: Scout,
  scales: Scales,
  { move, traits }: Appraisal,
  moves: number,
): (DeepTraits | undefined)[] {
  return move.outcomes.map((outcome, index) => {
    const { stuck, noneSafe } = traits[index];
    if (stuck < UNSTUCK || outcome.chance < RARE * move.safety || scout.study.budget.steps < 0)
      return undefined;
    const later = scoutOf(studyAfter(scout, move, outcome));
    const next = bestNext(later, scales, noneSafe ? NEXT_GUESSES : 1);
    return next && { ...traits[index], nextMove: stuck * deepScore(later, scales, next, moves - 1) };
  });
}

function deepScore(scout: Scout, scales: Scales, appraisal: Appraisal, moves: number): number {
  let { score } = appraisal;
  if (moves === 0) return score;
  deeperLook(scout, scales, appraisal, moves).forEach((traits, index) => {
    if (traits) score += appraisal.move.outcomes[index].chance * scales.deeper(traits);
  });
  return score;
}

/** Nothing if every cell is dead, or if the budget allowed no look at all. */
export function lookAhead(study: Study, excused: ReadonlyMap<number, number>): number | undefined {
  const scout = scoutOf(study);
  const scales = scalesFor(study);
  let ranked = firstLook(scout, scales, excused)
    .slice(0, FINALISTS)
    .map((appraisal) => ({ appraisal, score: appraisal.score }));
  for (const [index, gap] of GAPS.entries()) {
    const close = ranked.filter(({ score }, _, [best]) => score >= best.score - gap);
    if (close.length < 2) break;
    const deeper = close.map(({ appraisal }) => ({
      appraisal,
      score: deepScore(scout, scales, appraisal, index + 1),
    }));
    if (study.budget.steps < 0) break;
    ranked = deeper.sort(byScore);
  }
  return ranked.at(0)?.appraisal.move.cell;
}
