/** Everything that follows from a position, with cells as indexes. The public answers are made from it. */
import { type Position, toPosition } from '../../../core/grid.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { type Frontier, weighFrontier } from './frontier.js';
import {
  MINED,
  type Marks,
  type Rule,
  SAFE,
  UNDECIDED,
  cellsMarked,
  groupRules,
  marksOf,
  readRules,
} from './rules.js';
import { markFound, pairProofs, settleSingles } from './simple.js';
import type { View } from './view.js';

/** Why a position is impossible. The numbers allow no fewer mines than `least` and no more than `most`. */
export type Conflict =
  | { readonly key: 'number'; readonly at: Position; readonly value: number }
  | { readonly key: 'mineCount'; readonly mineCount: number; readonly least: number; readonly most: number };

export type SolvedPosition = {
  readonly view: View;
  /** What was decided before counting; the frontier is made of the cells left undecided. */
  readonly marks: Marks;
  readonly frontier: Frontier;
  /** Each cell's mine probability: 0 or 1 only if proved, and NaN if it is revealed. */
  readonly risks: Float64Array;
  readonly safe: readonly number[];
  readonly mines: readonly number[];
};

/** A group of more rules than this may be too big to count, so pairs of numbers cut it down first. */
const LARGE_GROUP = 32;
const PAIR_ROUNDS = 4;

function brokenNumber(view: View, at: number): { ok: false; error: Conflict } {
  return fail({ key: 'number', at: toPosition(view, at), value: view.cells[at] });
}

/** Marks what is plain to see, and groups the rules that remain. */
function settle(view: View, marks: Marks): Result<Rule[][], Conflict> {
  for (let round = 0; ; round++) {
    const broken = settleSingles(view, marks);
    if (broken !== undefined) return brokenNumber(view, broken);
    const groups = groupRules(readRules(view, marks));
    if (round === PAIR_ROUNDS) return ok(groups);
    const proofs = groups.filter((group) => group.length > LARGE_GROUP).flatMap(pairProofs);
    if (proofs.length === 0) return ok(groups);
    for (const proof of proofs) markFound(marks, proof);
  }
}

/** `knownMines` must be certain: they only spare the work of proving them again. */
export function survey(view: View, knownMines: readonly number[] = []): Result<SolvedPosition, Conflict> {
  const marks = marksOf(view);
  for (const cell of knownMines) marks[cell] = MINED;
  const groups = settle(view, marks);
  if (!groups.ok) return groups;

  const risks = new Float64Array(marks.length).fill(NaN);
  const marked = cellsMarked(marks, MINED);
  for (const cell of marked) risks[cell] = 1;
  for (const cell of cellsMarked(marks, SAFE)) risks[cell] = 0;
  const { mineCount } = view;
  const frontier = weighFrontier(
    groups.value,
    cellsMarked(marks, UNDECIDED),
    mineCount - marked.length,
    risks,
  );
  if (!frontier.ok) {
    const clash = frontier.error;
    if (clash.key === 'number') return brokenNumber(view, clash.at);
    return fail({
      ...clash,
      mineCount,
      least: clash.least + marked.length,
      most: clash.most + marked.length,
    });
  }

  const safe: number[] = [];
  const mines: number[] = [];
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] === 0) safe.push(cell);
    else if (risks[cell] === 1) mines.push(cell);
  }
  return ok({ view, marks, frontier: frontier.value, risks, safe, mines });
}

/** The view must come from a real game. */
export function solvedPosition(view: View, knownMines?: readonly number[]): SolvedPosition {
  const surveyed = survey(view, knownMines);
  if (!surveyed.ok) throw new Error('A position from a real game cannot be impossible');
  return surveyed.value;
}

export function isExact({ frontier }: SolvedPosition): boolean {
  return frontier.logLayouts !== undefined;
}

/** The first of the cells least likely to be a mine, unless every hidden cell is one. */
export function safestCell({ risks }: SolvedPosition): number | undefined {
  let safest: number | undefined;
  let lowest = 1;
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] < lowest) [safest, lowest] = [cell, risks[cell]];
  }
  return safest;
}
