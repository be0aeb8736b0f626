/** What holds for a board in every format. */
import { type Position, type Size, isInside, sizeOf } from '../../../core/grid.js';
import { fail, ok } from '../../../core/result.js';
import type { Layout, Mines } from '../buscaminas.js';
import { MAX_SIDE, MIN_SIDE } from '../constants.js';
import type { FormatProblem, Parsed } from './problem.js';

export function sizeProblem({ width, height }: Size, line?: number): FormatProblem | undefined {
  const fits = (side: number): boolean => side >= MIN_SIDE && side <= MAX_SIDE;
  return fits(width) && fits(height) ? undefined : { key: 'bad-size', width, height, line };
}

/** The layout, if it can be played. */
export function checkLayout(mines: Mines, start?: Position): Parsed<Layout> {
  if (!mines.some((row) => row.includes(false))) return fail({ key: 'no-safe-cell' });
  if (!start) return ok({ mines });
  const shown = { row: start.row + 1, column: start.column + 1 };
  if (!isInside(sizeOf(mines), start)) return fail({ key: 'start-outside', ...shown });
  if (mines[start.row][start.column]) return fail({ key: 'start-on-mine', ...shown });
  return ok({ mines, start });
}
