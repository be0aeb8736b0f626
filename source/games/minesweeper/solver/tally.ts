/**
 * Joins the parts and the cells outside them under the total mine count. Counts are kept as logarithms,
 * which fit any board, and where -Infinity means "no layout" and is never the result of rounding.
 */
import { MIN_SHARE, type Part, riskFrom, writeRisks } from './part.js';

/** `logs[k]` is the logarithm of the number of layouts with `least + k` mines. */
export type Tally = {
  readonly least: number;
  readonly logs: readonly number[];
  readonly source: { readonly part: Part; readonly end: number } | readonly [Tally, Tally] | undefined;
};

/** A term this far below the largest changes no digit of a sum. */
const NEGLIGIBLE = -40;

const logFactorials = [0];

function logChoose(size: number, chosen: number): number {
  if (chosen < 0 || chosen > size) return -Infinity;
  for (let n = logFactorials.length; n <= size; n++) logFactorials.push(logFactorials[n - 1] + Math.log(n));
  return logFactorials[size] - logFactorials[chosen] - logFactorials[size - chosen];
}

/** The logarithm of the sum of `exp(one[k] + other[shift + step * k])`, for `k` from `first` to `last`. */
function logDot(
  one: readonly number[],
  other: readonly number[],
  shift: number,
  step: number,
  first = 0,
  last = one.length - 1,
): number {
  let peak = -Infinity;
  for (let k = first; k <= last; k++) {
    const term = one[k] + other[shift + step * k];
    if (term > peak) peak = term;
  }
  if (first === last || peak === -Infinity) return peak;
  let sum = 0;
  for (let k = first; k <= last; k++) {
    const term = one[k] + other[shift + step * k] - peak;
    if (term > NEGLIGIBLE) sum += term === 0 ? 1 : Math.exp(term);
  }
  return peak + Math.log(sum);
}

export function tallyOf(part: Part, end: number = part.graph.firstEnd): Tally {
  const { least, most } = part.graph;
  const logs: number[] = [];
  for (let k = least[end]; k <= most[end]; k++) logs.push(Math.log(part.ways[part.offsets[end] + k]));
  return { least: least[end], logs, source: { part, end } };
}

export function join(one: Tally, other: Tally): Tally {
  const logs: number[] = [];
  for (let sum = 0; sum < one.logs.length + other.logs.length - 1; sum++) {
    const first = Math.max(0, sum - other.logs.length + 1);
    logs.push(logDot(one.logs, other.logs, sum, -1, first, Math.min(sum, one.logs.length - 1)));
  }
  return { least: one.least + other.least, logs, source: [one, other] };
}

/** Joins by halves, which keeps the work quadratic in the spread of mines and the tree shallow. */
export function joinAll(tallies: readonly Tally[]): Tally {
  if (tallies.length <= 1) return tallies[0] ?? { least: 0, logs: [0], source: undefined };
  const half = tallies.length >> 1;
  return join(joinAll(tallies.slice(0, half)), joinAll(tallies.slice(half)));
}

/** For each entry of a tally, the logarithm of the ways to put the remaining mines on the outside cells. */
export function outsideWeights({ least, logs }: Tally, outside: number, mines: number): number[] {
  const weights: number[] = [];
  for (let k = 0; k < logs.length; k++) weights.push(logChoose(outside, mines - least - k));
  return weights;
}

/** The logarithm of the number of whole layouts, given the weight of all else for each entry. */
export function logTotal({ logs }: Tally, weights: readonly number[]): number {
  return logDot(logs, weights, 0, 1);
}

/** The weights for one half of a joined tally, from those of the whole and from the other half. */
export function weightsFor(half: Tally, other: Tally, weights: readonly number[]): number[] {
  const own: number[] = [];
  for (let k = 0; k < half.logs.length; k++) own.push(logDot(other.logs, weights, k, 1));
  return own;
}

/** The chance of each entry, up to a common factor. Only an impossible one gets zero. */
function sharesOf({ logs }: Tally, weights: readonly number[]): number[] {
  let peak = -Infinity;
  for (let k = 0; k < logs.length; k++) peak = Math.max(peak, logs[k] + weights[k]);
  const shares: number[] = [];
  for (let k = 0; k < logs.length; k++) {
    const log = logs[k] + weights[k];
    shares.push(log === -Infinity ? 0 : Math.max(MIN_SHARE, Math.exp(log - peak)));
  }
  return shares;
}

export function outsideRisk(
  tally: Tally,
  weights: readonly number[],
  outside: number,
  mines: number,
): number {
  let mined = 0;
  let clear = 0;
  sharesOf(tally, weights).forEach((share, k) => {
    mined += share * (mines - tally.least - k);
    clear += share * (outside - mines + tally.least + k);
  });
  return riskFrom(mined, clear);
}

/** Writes the mine probability of every cell in the tally's parts. */
export function spreadRisks(tally: Tally, weights: readonly number[], risks: Float64Array): void {
  const { source } = tally;
  if (!source) return;
  if ('part' in source) return writeRisks(source.part, source.end, sharesOf(tally, weights), risks);
  const [one, other] = source;
  spreadRisks(one, weightsFor(one, other, weights), risks);
  spreadRisks(other, weightsFor(other, one, weights), risks);
}
