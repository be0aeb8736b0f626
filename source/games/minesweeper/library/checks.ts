/** What callers hand the library is checked before the engine sees it. Each gives nothing for a sound value. */
import { type Size, isInside, sizeOf } from '../../../core/grid.js';
import { fail } from '../../../core/result.js';
import { ALL_DEALS, MAX_SIDE, MIN_SIDE } from '../constants.js';
import { maxMines, minMines } from '../dealing/deal.js';
import { describeFormatProblem } from '../formats/messages.js';
import type { Parsed } from '../formats/problem.js';
import type { Deal, Game, Layout, Position, Problem, Result, Shape, View } from './types.js';

export function unless(holds: boolean, message: string): Problem | undefined {
  return holds ? undefined : { code: 'bad-argument', message };
}

function isWithin(value: unknown, least: number, most: number): boolean {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

/** `every` passes over the holes of a sparse array, and a copy has none. */
function all(list: unknown, holds: (item: unknown) => boolean): boolean {
  return Array.isArray(list) && isWithin(list.length, MIN_SIDE, MAX_SIDE) && Array.from(list).every(holds);
}

function checkGrid(
  grid: readonly (readonly unknown[])[] | undefined,
  isCell: (cell: unknown) => boolean,
  what: string,
): Problem | undefined {
  return unless(
    all(grid, (row) => all(row, isCell)) && new Set(grid?.map(({ length }) => length)).size === 1,
    `${what}, in ${MIN_SIDE} to ${MAX_SIDE} rows of one length, from ${MIN_SIDE} to ${MAX_SIDE}.`,
  );
}

export function checkCell(size: Size, at: Position | undefined): Problem | undefined {
  return unless(
    Number.isInteger(at?.row) && Number.isInteger(at?.column) && at !== undefined && isInside(size, at),
    `A cell has a row from 0 to ${size.height - 1} and a column from 0 to ${size.width - 1}.`,
  );
}

export function checkShape(shape: Shape | undefined, deal: Deal): Problem | undefined {
  if (!shape || ![shape.width, shape.height].every((side) => isWithin(side, MIN_SIDE, MAX_SIDE)))
    return unless(
      false,
      `A board is a level's name, or has a width and a height from ${MIN_SIDE} to ${MAX_SIDE}.`,
    );
  if (!ALL_DEALS.includes(deal)) return unless(false, `A deal is one of ${ALL_DEALS.join(', ')}.`);
  const [least, most] = [deal === 'deep' ? minMines(shape, deal) : 0, maxMines(shape, deal)];
  return (
    unless(
      isWithin(shape.mineCount, 0, most),
      `The ${deal} deal takes at most ${most} mines at this size.`,
    ) ?? unless(shape.mineCount >= least, `The ${deal} deal takes at least ${least} mines at this size.`)
  );
}

export function checkLayout(layout: Layout | undefined): Problem | undefined {
  const problem = checkGrid(
    layout?.mines,
    (cell) => typeof cell === 'boolean',
    "A layout's mines are true or false",
  );
  if (problem || !layout) return problem;
  const { mines, start } = layout;
  if (start === undefined)
    return unless(
      mines.some((row) => row.includes(false)),
      'A layout needs a safe cell.',
    );
  return (
    checkCell(sizeOf(mines), start) ?? unless(!mines[start.row][start.column], 'The first cell is a mine.')
  );
}

export function checkView(view: View | undefined): Problem | undefined {
  const isCell = (cell: unknown): boolean =>
    isWithin(cell, 0, 8) || ['#', 'F', '*', 'X'].some((each) => each === cell);
  const problem = checkGrid(view?.board, isCell, "A board's cells are 0 to 8, '#', 'F', '*' or 'X'");
  if (problem || !view) return problem;
  const cells = view.board.length * view.board[0].length;
  return unless(isWithin(view.mineCount, 0, cells), `The mine count is a whole number from 0 to ${cells}.`);
}

export function checkGame(game: Game): Problem | undefined {
  const sizeIn = (grid: readonly (readonly unknown[])[]): string => `${grid.length} ${grid[0].length}`;
  return (
    checkView(game) ??
    checkLayout(game.layout) ??
    unless(['playing', 'won', 'lost'].includes(game.status), "A game's status is playing, won or lost.") ??
    unless(sizeIn(game.board) === sizeIn(game.layout.mines), "A game's board and layout are of one size.")
  );
}

export function withMessage<Value>(parsed: Parsed<Value>): Result<Value> {
  return parsed.ok
    ? parsed
    : fail({ code: 'bad-format', message: describeFormatProblem(parsed.error, 'en') });
}
