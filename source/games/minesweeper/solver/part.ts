/** An independent part of the frontier, with its layouts counted by their number of mines. */
import { type Result, fail, ok } from '../../../core/result.js';
import { type Graph, type Obstacle, buildGraph } from './graph.js';
import { type Budget, type Rule, spend } from './rules.js';

export type Part = {
  readonly rules: readonly Rule[];
  readonly graph: Graph;
  /** `ways[offsets[state] + mines]` layouts reach a state with that many mines. */
  readonly ways: readonly number[];
  readonly offsets: readonly number[];
};

/** Ways to put some mines in a box, by size and then by mines. */
const CHOOSE = [
  [1],
  [1, 1],
  [1, 2, 1],
  [1, 3, 3, 1],
  [1, 4, 6, 4, 1],
  [1, 5, 10, 10, 5, 1],
  [1, 6, 15, 20, 15, 6, 1],
  [1, 7, 21, 35, 35, 21, 7, 1],
  [1, 8, 28, 56, 70, 56, 28, 8, 1],
];

/** With shares of at least `MIN_SHARE`, no weight can then overflow or fall to zero. */
const MAX_WAYS = 1e200;
export const MIN_SHARE = 1e-100;

export function countPart(rules: readonly Rule[], budget: Budget): Result<Part, Obstacle> {
  const built = buildGraph(rules, budget);
  if (!built.ok) return built;
  const graph = built.value;
  const { boxes, edges, layers, least, most } = graph;
  let steps = 0;
  for (let edge = 0; edge < edges.length; edge += 3) steps += most[edges[edge]] - least[edges[edge]] + 1;
  const offsets: number[] = [];
  let length = 0;
  for (let state = 0; state < least.length; state++) {
    offsets.push(length - least[state]);
    length += most[state] - least[state] + 1;
  }
  if (steps + length > budget.steps) return fail({ key: 'tooBig' });
  spend(budget, steps + length);

  const ways: number[] = [];
  for (let index = 0; index < length; index++) ways.push(0);
  ways[0] = 1;
  for (let box = 0; box < boxes.length; box++) {
    const choose = CHOOSE[boxes[box].cells.length];
    for (let edge = layers[box]; edge < layers[box + 1]; edge += 3) {
      const from = edges[edge];
      const mines = edges[edge + 2];
      const source = offsets[from];
      const target = offsets[edges[edge + 1]] + mines;
      for (let k = least[from]; k <= most[from]; k++) ways[target + k] += ways[source + k] * choose[mines];
    }
  }
  return ways.some((count) => count > MAX_WAYS)
    ? fail({ key: 'tooBig' })
    : ok({ rules, graph, ways, offsets });
}

/** The part's layouts by number of mines, from the fewest. */
export function waysOf({ graph, ways, offsets }: Part): number[] {
  const end = graph.firstEnd;
  return ways.slice(offsets[end] + graph.least[end], offsets[end] + graph.most[end] + 1);
}

/** A probability that is 0 or 1 only when one of its two weights is exactly zero, and never by rounding. */
export function riskFrom(mined: number, clear: number): number {
  if (mined === 0 || clear === 0) return mined === 0 ? 0 : 1;
  return Math.min(Math.max(mined / (mined + clear), Number.MIN_VALUE), 1 - Number.EPSILON);
}

/** Working space for parts of everyday size. */
const smallWeights = new Float64Array(4096);

/**
 * Writes the mine probability of each cell of the part. `shares` is the chance of each number of mines at
 * the `end`: zero if it is impossible, and at least `MIN_SHARE` if not. From there on weights are only added
 * or multiplied by whole numbers, so a weight of zero means that no such layout exists.
 */
export function writeRisks(part: Part, end: number, shares: readonly number[], risks: Float64Array): void {
  const { ways, offsets } = part;
  const { boxes, edges, layers, least, most } = part.graph;
  const weights =
    ways.length <= smallWeights.length ? smallWeights.fill(0, 0, ways.length) : new Float64Array(ways.length);
  const last = offsets[end] + least[end];
  for (let k = 0; k < shares.length; k++)
    if (ways[last + k] > 0) weights[last + k] = shares[k] / ways[last + k];
  for (let box = boxes.length - 1; box >= 0; box--) {
    const { cells } = boxes[box];
    const choose = CHOOSE[cells.length];
    let mined = 0;
    let clear = 0;
    for (let edge = layers[box]; edge < layers[box + 1]; edge += 3) {
      const from = edges[edge];
      const mines = edges[edge + 2];
      const source = offsets[from];
      const target = offsets[edges[edge + 1]] + mines;
      let through = 0;
      for (let k = least[from]; k <= most[from]; k++) {
        if (ways[source + k] === 0) continue;
        const weight = weights[target + k] * choose[mines];
        weights[source + k] += weight;
        through += weight * ways[source + k];
      }
      mined += through * mines;
      clear += through * (cells.length - mines);
    }
    const risk = riskFrom(mined, clear);
    for (const cell of cells) risks[cell] = risk;
  }
}

/** Writes risks whose zeros and ones are what the part's rules prove without the mine count. */
export function writeLocalRisks(part: Part, risks: Float64Array): void {
  const shares = waysOf(part).map(() => 1);
  writeRisks(part, part.graph.firstEnd, shares, risks);
}

export function cellsOf({ graph }: Part): number[] {
  const cells: number[] = [];
  for (const box of graph.boxes) for (const cell of box.cells) cells.push(cell);
  return cells;
}
