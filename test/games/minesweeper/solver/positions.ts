/** Positions for the solver's tests, and a brute force to hold it against. */
import fc from 'fast-check';
import { type Position, neighbours, toIndex, toPosition } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { createRandom } from '../../../../source/core/random.js';
import {
  type Mines,
  type Shape,
  countAdjacentMines,
  placeMines,
} from '../../../../source/games/minesweeper/buscaminas.js';
import { UNKNOWN, type View } from '../../../../source/games/minesweeper/solver/view.js';

export function at(row: number, column: number): Position {
  return { row, column };
}

/** Rows of digits, with `#` for a hidden cell. */
export function viewFrom(mineCount: number, ...rows: string[]): View {
  const cells = Int8Array.from(rows.join(''), (cell) => (cell === '#' ? UNKNOWN : Number(cell)));
  return { width: rows[0].length, height: rows.length, mineCount, cells };
}

/** A random board on which the safe cells that `shows` picks are revealed. */
export function scatter(
  shape: Shape,
  seed: string,
  shows: (cell: Position, percent: number) => boolean,
): { view: View; mines: Mines } {
  const random = createRandom(seed);
  const mines = placeMines(shape, random);
  const cells = Int8Array.from(range(shape.width * shape.height), (index) => {
    const { row, column } = toPosition(shape, index);
    const isShown = !mines[row][column] && shows({ row, column }, random.below(100));
    return isShown ? countAdjacentMines(mines, row, column) : UNKNOWN;
  });
  return { view: { ...shape, cells }, mines };
}

export function hiddenCells({ cells }: View): number[] {
  return range(cells.length).filter((cell) => cells[cell] === UNKNOWN);
}

export function touching(view: View, cell: number): number[] {
  return neighbours(view, toPosition(view, cell)).map((next) => toIndex(view, next));
}

/** Every set of hidden cells that meets the numbers and holds those `given`, of any size unless told. */
export function bruteForce(
  view: View,
  numbers: readonly number[],
  mineCount?: number,
  given: number[] = [],
): Set<number>[] {
  const hidden = hiddenCells(view);
  const maskOf = (cells: number[]): number =>
    hidden.reduce((mask, cell, bit) => (cells.includes(cell) ? mask | (1 << bit) : mask), 0);
  const sums = numbers.map((cell) => [maskOf(touching(view, cell)), view.cells[cell]]);
  if (mineCount !== undefined) sums.unshift([maskOf(hidden), mineCount]);
  sums.unshift([maskOf(given), given.length]);
  const bitsIn = (mask: number): number => (mask === 0 ? 0 : 1 + bitsIn(mask & (mask - 1)));
  return range(2 ** hidden.length)
    .filter((layout) => sums.every(([mask, sum]) => bitsIn(layout & mask) === sum))
    .map((layout) => new Set(hidden.filter((_, bit) => layout & (1 << bit))));
}

export function numbersIn({ cells }: View): number[] {
  return range(cells.length).filter((cell) => cells[cell] !== UNKNOWN);
}

export function layoutsOf(view: View): Set<number>[] {
  return bruteForce(view, numbersIn(view), view.mineCount);
}

/** Possible positions with few enough hidden cells for brute force. */
export const smallGames = fc
  .record({
    width: fc.integer({ min: 2, max: 6 }),
    height: fc.integer({ min: 2, max: 4 }),
    density: fc.integer({ min: 10, max: 50 }),
    shown: fc.integer({ min: 10, max: 70 }),
    seed: fc.nat(),
  })
  .map(({ width, height, density, shown, seed }) => {
    const mineCount = Math.round((width * height * density) / 100);
    return scatter({ width, height, mineCount }, String(seed), (_, percent) => percent < shown);
  })
  .filter(({ view }) => hiddenCells(view).length <= 13);
