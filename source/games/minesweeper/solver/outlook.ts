/** What a position would be like once a cell showed a number, told by a few traits. */
import { clamp } from '../../../core/lists.js';
import { ANY } from './graph.js';
import { REVEALED, spend } from './rules.js';
import {
  NO_PART,
  type Outcome,
  type Study,
  type Supposition,
  studyOf,
  suppose,
  undecidedAround,
} from './suppose.js';
import { join, outsideWeights, spreadRisks, weightsFor } from './tally.js';
import type { Traits } from './traits.js';

/** With more outside cells than this, a move hardly changes the risks in the parts that it does not touch. */
const FEW_OUTSIDE = 40;
/** Each safe cell that tells something leaves this much of the chance of having to guess again soon. */
const STILL_STUCK = 0.6;
/** A next guess is good by as much as its risk is under the first, and is no candidate over the second. */
const GOOD_RISK = 0.17;
const POOR_RISK = 0.25;
/** What showing a zero adds to the worth of a next guess. */
const ZERO_BONUS = 0.1;
const ROUNDING = 1e-9;

/** A cell supposed safe, with an outcome for each number that it can show. */
export type Move = Supposition & {
  readonly cell: number;
  readonly safety: number;
  readonly neighbours: readonly number[];
  /** The cells that it brings in from outside, and the whole frontier with them. */
  readonly fresh: readonly number[];
  readonly cells: readonly number[];
};

/** A study with working space for one outcome at a time. */
export type Scout = {
  readonly study: Study;
  /** The risks after the outcome: NaN for the cells that are still outside, and 0 for those decided before. */
  readonly after: Float64Array;
  /** The risk of an outside cell. */
  far: number;
  fresh: readonly number[];
};

export function scoutOf(study: Study): Scout {
  const after = new Float64Array(study.risks.length);
  for (const cell of study.frontier.outside) after[cell] = NaN;
  return { study, after, far: 1, fresh: [] };
}

/** Nothing for a dead cell, which can show only one number and so tells nothing new. */
export function moveAt(study: Study, cell: number): Move | undefined {
  const neighbours = undecidedAround(study, cell);
  const supposed = suppose(study, [
    { at: cell, cells: [cell], need: 0 },
    { at: cell, cells: neighbours, need: ANY },
  ]);
  if (!supposed.ok || supposed.value.outcomes.length < 2) return undefined;
  const { part, touched, rest, outside, outcomes } = supposed.value;
  let safety = 0;
  for (const { chance } of outcomes) safety += chance;
  const fresh = neighbours.filter((next) => study.partOf[next] === NO_PART);
  if (study.partOf[cell] === NO_PART) fresh.push(cell);
  const cells = study.frontierCells.concat(fresh);
  return { part, touched, rest, outside, outcomes, cell, safety, neighbours, fresh, cells };
}

/** Fills the scout's working space. */
function project(scout: Scout, { cells, fresh, part, rest, outside }: Move, outcome: Outcome): void {
  const { study, after } = scout;
  const { mines } = study.frontier;
  spend(study.budget, 8 * cells.length + part.ways.length);
  for (const cell of scout.fresh) after[cell] = NaN;
  scout.fresh = fresh;
  for (const cell of study.frontierCells) after[cell] = study.risks[cell];
  spreadRisks(outcome.tally, outcome.weights, after);
  if (outside <= FEW_OUTSIDE && rest.source) {
    spend(study.budget, rest.logs.length ** 2);
    const weights = outsideWeights(join(outcome.tally, rest), outside, mines);
    spreadRisks(rest, weightsFor(rest, outcome.tally, weights), after);
  }
  let left = mines;
  for (const cell of cells) left -= after[cell];
  scout.far = outside === 0 ? 1 : left < ROUNDING ? 0 : clamp(left / outside, 0, 1);
}

function isWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) < ROUNDING;
}

/** The cells that are worth opening after an outcome: the safe ones, and the best guesses. */
class Prospects {
  safeCells = 0;
  /** Among the safe cells, the best chance of a zero and the fewest outside neighbours. */
  safeZero = 0;
  safeCrowd = 5;
  lowest: number;
  second: number;
  goodGuesses = 0;
  /** The worth of the best guess, and its outside neighbours. */
  guessWorth: number;
  guessCrowd = 4;

  /** It starts from a corner of the outside. No guess counts as worse than a coin toss. */
  constructor(far: number, outside: number) {
    this.lowest = Math.min(far, 0.5);
    this.second = outside > 1 ? this.lowest : 0.5;
    const safety = 1 - this.lowest;
    this.guessWorth = safety * (1 + ZERO_BONUS * safety * safety * safety);
    if (far === 0) this.safeCells = outside;
  }

  add({ study, after, far }: Scout, cell: number): void {
    const risk = after[cell];
    if (risk >= POOR_RISK && risk >= this.second) return;
    let crowd = 0;
    let mean = 0;
    let zero = 1;
    for (const next of study.around(cell)) {
      const near = after[next];
      if (Number.isNaN(near)) {
        crowd++;
        zero *= 1 - far;
      } else {
        mean += near;
        if (near < 1) zero *= 1 - near;
      }
    }
    // A whole mean, with or without the cell itself, nearly always comes of a number that cannot vary.
    if (crowd === 0 && (isWhole(mean) || isWhole(mean + risk))) return;
    if (risk === 0) {
      this.safeCells++;
      this.safeZero = Math.max(this.safeZero, zero);
      this.safeCrowd = Math.min(this.safeCrowd, crowd);
      return;
    }
    this.goodGuesses += Math.max(0, GOOD_RISK - risk);
    this.second = Math.min(this.second, Math.max(risk, this.lowest));
    this.lowest = Math.min(this.lowest, risk);
    const worth = (1 - risk) * (1 + ZERO_BONUS * zero);
    if (worth <= this.guessWorth) return;
    this.guessWorth = worth;
    this.guessCrowd = crowd;
  }
}

/** `excused` is the part of the move's risk that is lost to coin tosses anyway. */
export function traitsOf(scout: Scout, move: Move, outcome: Outcome, excused: number): Traits {
  project(scout, move, outcome);
  const { study, after, far } = scout;
  const { risks } = study;
  const next = new Prospects(far, move.outside);
  let mines = 0;
  let doubt = 0;
  let isWon = isWhole(far);
  for (const cell of move.cells) {
    const risk = after[cell];
    doubt += risk * (1 - risk) - risks[cell] * (1 - risks[cell]);
    if (risk > 0 && risk < 1) isWon = false;
    if (risk === 1) mines += Number(risks[cell] < 1);
    else if (cell !== move.cell) next.add(scout, cell);
  }
  const safeCells = isWon ? Infinity : next.safeCells;
  const stuck = STILL_STUCK ** safeCells;
  const none = Number(safeCells === 0);
  const one = Number(safeCells === 1);
  return {
    survived: 1,
    excused: excused / move.safety,
    risk: 1 - move.safety,
    freshCells: move.fresh.length,
    zero: Number(move.neighbours.every((cell) => after[cell] === 0 || risks[cell] === 1)),
    minesFound: Math.min(mines, 5),
    doubt,
    lowestRisk: next.lowest,
    stuck,
    stuckRisk: stuck * next.lowest,
    stuckGuesses: stuck * Math.min(next.goodGuesses, 0.6),
    stuckOutside: study.partOf[move.cell] === NO_PART ? stuck : 0,
    oneSafe: one,
    oneSafeRisk: one * next.lowest,
    safeZero: (stuck - none) * next.safeZero,
    safeCrowd: (stuck - none) * next.safeCrowd,
    guessLoss: none * (1 - next.guessWorth),
    secondRisk: none * next.second,
    guessCrowd: none * next.guessCrowd,
    noneSafe: none,
  };
}

/** The position after an outcome, without counting it again. Cells that it decides stay in their parts. */
export function studyAfter(scout: Scout, move: Move, outcome: Outcome): Study {
  project(scout, move, outcome);
  const { study, after, far } = scout;
  const { frontier, budget } = study;
  spend(budget, after.length);
  let shown = 0;
  for (const cell of move.neighbours) shown += after[cell];
  const rules = move.part.rules.map((rule) =>
    rule.need === ANY ? { ...rule, need: Math.round(shown) } : rule,
  );
  const isKept = (_: unknown, index: number): boolean => !move.touched.includes(index);
  const parts = [...frontier.parts.filter(isKept), { ...move.part, rules }];
  const tallies = [...frontier.tallies.filter(isKept), outcome.tally];
  const outside = frontier.outside.filter((cell) => Number.isNaN(after[cell]));

  const marks = study.marks.slice();
  marks[move.cell] = REVEALED;
  const risks = after.slice();
  for (const cell of outside) risks[cell] = far;
  const logLayouts = study.logLayouts + Math.log(outcome.chance);
  const position = {
    ...study,
    marks,
    risks,
    frontier: { parts, tallies, outside, mines: frontier.mines, logLayouts },
  };
  return studyOf(position, logLayouts, budget);
}
