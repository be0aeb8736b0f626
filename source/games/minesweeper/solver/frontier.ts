/** From rules and a mine count to the probability of every undecided cell. */
import { clamp, sum } from '../../../core/lists.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { type Part, cellsOf, countPart } from './part.js';
import type { Rule } from './rules.js';
import { type Tally, joinAll, logTotal, outsideRisk, outsideWeights, spreadRisks, tallyOf } from './tally.js';

const SWEEPS = 12;
const MARGIN = 0.001;

function uncertain(risk: number): number {
  return clamp(risk, MARGIN, 1 - MARGIN);
}

/** Starts from the density, and scales the odds under each rule in turn towards the sum that it needs. */
function fitRisks(rules: readonly Rule[], density: number, risks: Float64Array): void {
  for (const { cells } of rules) for (const cell of cells) risks[cell] = density;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { cells, need } of rules) {
      let sum = 0;
      for (const cell of cells) sum += risks[cell];
      const factor = (need * (cells.length - sum)) / (sum * (cells.length - need));
      for (const cell of cells) {
        risks[cell] = uncertain((risks[cell] * factor) / (risks[cell] * factor + 1 - risks[cell]));
      }
    }
  }
}

/** Weighs each part alone, as if the rest of the board held mines at a fixed density. */
function weighApart(tallies: readonly Tally[], density: number, risks: Float64Array): void {
  const logOdds = Math.log(density / (1 - density));
  for (const tally of tallies) {
    const weights = tally.logs.map((_, mines) => mines * logOdds);
    spreadRisks(tally, weights, risks);
  }
}

export type Frontier = {
  readonly parts: readonly Part[];
  readonly tallies: readonly Tally[];
  /** Undecided cells that no rule touches. */
  readonly outside: readonly number[];
  /** Mines among the undecided cells. */
  readonly mines: number;
  /** The logarithm of the number of layouts; undefined if the position was too big to count. */
  readonly logLayouts: number | undefined;
};

type Clash =
  | { readonly key: 'number'; readonly at: number }
  | { readonly key: 'mineCount'; readonly least: number; readonly most: number };

/** Every step stores at most one number, so these bound memory as well as time. */
const STEPS_IN_ALL = 24_000_000;
const STEPS_A_PART = 12_000_000;
/** The widest range of frontier mine totals that is joined exactly. */
const MAX_SPREAD = 12_000;

type Counted = { readonly parts: Part[]; readonly uncounted: Rule[] };

/** Small groups go first, so that one huge group cannot starve the others. */
function countGroups(groups: readonly (readonly Rule[])[]): Result<Counted, Clash> {
  const counted: Counted = { parts: [], uncounted: [] };
  let steps = STEPS_IN_ALL;
  for (const group of groups.toSorted((one, other) => one.length - other.length)) {
    const allowed = Math.min(steps, STEPS_A_PART);
    const budget = { steps: allowed };
    const part = countPart(group, budget);
    steps -= allowed - budget.steps;
    if (part.ok) counted.parts.push(part.value);
    else if (part.error.key === 'broken') return fail({ key: 'number', at: part.error.rule.at });
    else for (const rule of group) counted.uncounted.push(rule);
  }
  return ok(counted);
}

/**
 * Writes the risk of each of the `undecided` cells. The rules of a group that is too big are left out of
 * the count. That only admits more layouts, so whatever is certain without them is certain with them.
 */
export function weighFrontier(
  groups: readonly (readonly Rule[])[],
  undecided: readonly number[],
  mines: number,
  risks: Float64Array,
): Result<Frontier, Clash> {
  const counted = countGroups(groups);
  if (!counted.ok) return counted;
  const { parts, uncounted } = counted.value;
  const tallies = parts.map((part) => tallyOf(part));
  const loose = undecided.length - sum(parts.map((part) => cellsOf(part).length));
  const least = sum(tallies.map((tally) => tally.least));
  const spread = sum(tallies.map(({ logs }) => logs.length - 1));
  const wrongCount = fail({ key: 'mineCount', least, most: least + spread + loose });
  if (mines < least || mines > least + spread + loose) return wrongCount;

  for (const cell of undecided) risks[cell] = NaN;
  let logLayouts: number | undefined;
  let density = uncertain(mines / undecided.length);
  if (spread > MAX_SPREAD) weighApart(tallies, density, risks);
  else {
    const whole = joinAll(tallies);
    const weights = outsideWeights(whole, loose, mines);
    logLayouts = logTotal(whole, weights);
    if (logLayouts === -Infinity) return wrongCount;
    spreadRisks(whole, weights, risks);
    density = outsideRisk(whole, weights, loose, mines);
  }
  if (uncounted.length > 0) {
    // An unsettled rule needs both a mine and a safe cell.
    if (density === 0 || density === 1) return wrongCount;
    logLayouts = undefined;
    fitRisks(uncounted, uncertain(density), risks);
  }
  const outside = undecided.filter((cell) => Number.isNaN(risks[cell]));
  if (logLayouts === undefined) {
    density = uncertain((mines - sum(undecided.map((cell) => risks[cell] || 0))) / outside.length);
  }
  for (const cell of outside) risks[cell] = density;
  return ok({ parts, tallies, outside, mines, logLayouts });
}
