/** What is certain in a position, how likely the rest is, and the cell to open next. */
import { type Position, toPosition } from '../../../core/grid.js';
import { type Result, ok } from '../../../core/result.js';
import { simplestSafeCell } from './deduction.js';
import { chooseGuess } from './guess.js';
import { type Conflict, type SolvedPosition, isExact, survey } from './survey.js';
import type { View } from './view.js';

export type Analysis = {
  /** Certain even when the probabilities are not exact. In reading order. */
  readonly safe: Position[];
  readonly mines: Position[];
  /** Row by row: NaN for a revealed cell, and 0 or 1 only for a cell in the lists above. */
  readonly probabilities: Float64Array;
  readonly exact: boolean;
};

/** There is no `best` once every hidden cell is a mine. */
export type Solution = Analysis & { readonly best: Position | undefined };

function analysisOf(position: SolvedPosition): Analysis {
  const { view, safe, mines, risks } = position;
  return {
    safe: safe.map((cell) => toPosition(view, cell)),
    mines: mines.map((cell) => toPosition(view, cell)),
    probabilities: risks,
    exact: isExact(position),
  };
}

export function analyse(view: View): Result<Analysis, Conflict> {
  const position = survey(view);
  return position.ok ? ok(analysisOf(position.value)) : position;
}

export function solve(view: View): Result<Solution, Conflict> {
  const position = survey(view);
  if (!position.ok) return position;
  const best = simplestSafeCell(position.value) ?? chooseGuess(position.value)?.cell;
  return ok({ ...analysisOf(position.value), best: best === undefined ? undefined : toPosition(view, best) });
}
