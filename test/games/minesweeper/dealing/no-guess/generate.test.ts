import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Position, makeGrid, toPosition } from '../../../../../source/core/grid.js';
import { range, sum } from '../../../../../source/core/lists.js';
import {
  type Shape,
  countAdjacentMines,
  shapeOf,
} from '../../../../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../../../../source/games/minesweeper/constants.js';
import { dealMines, maxMines } from '../../../../../source/games/minesweeper/dealing/deal.js';
import { minesOf } from '../../formats/support.js';
import { needsNoGuess } from './checker.js';

function expectNoGuess(shape: Shape, start: Position, seed: string): void {
  const mines = dealMines(shape, 'no-guess', start, seed)!;
  expect(shapeOf(mines)).toEqual(shape);
  expect(countAdjacentMines(mines, start.row, start.column)).toBe(0);
  expect(needsNoGuess(mines, start)).toBe(true);
}

const fullest = (width: number, height: number): Shape => ({
  width,
  height,
  mineCount: maxMines({ width, height }, 'no-guess'),
});

it('has a checker that sees a 50/50, and solves 1-2-1', () => {
  expect(needsNoGuess(minesOf('...*', '....'), { row: 0, column: 0 })).toBe(false);
  expect(needsNoGuess(minesOf('...', '...', '*.*'), { row: 0, column: 1 })).toBe(true);
});

describe('logic alone finishes', () => {
  it.each([...Object.values(LEVELS), { ...LEVELS.expert, mineCount: 170 }])('%j', (shape) => {
    for (const game of range(30)) {
      expectNoGuess(shape, toPosition(shape, (game * 37) % (shape.width * shape.height)), `game ${game}`);
    }
  });

  it('any size and count within the limit', () => {
    const side = fc.integer({ min: 2, max: 20 });
    fc.assert(
      fc.property(side, side, fc.nat(), fc.nat(), (width, height, count, first) => {
        const shape = { width, height, mineCount: count % (fullest(width, height).mineCount + 1) };
        expectNoGuess(shape, toPosition(shape, first % (width * height)), String(count));
      }),
      { numRuns: 200 },
    );
  });

  it('the fullest small boards, from every cell', () => {
    for (const shape of range(25).map((index) => fullest(2 + (index % 5), 2 + Math.floor(index / 5)))) {
      for (const cell of range(shape.width * shape.height))
        expectNoGuess(shape, toPosition(shape, cell), 'a');
    }
  });

  it.each([fullest(3, 500), fullest(500, 4), fullest(50, 50), { width: 150, height: 80, mineCount: 2475 }])(
    '%j',
    (shape) => expectNoGuess(shape, { row: 1, column: 1 }, 'large'),
  );
});

it.each([...Object.values(LEVELS), { ...LEVELS.expert, mineCount: maxMines(LEVELS.expert, 'simple') }])(
  'single numbers finish a simple %j',
  (shape) => {
    for (const game of range(20)) {
      const start = toPosition(shape, (game * 37) % (shape.width * shape.height));
      const mines = dealMines(shape, 'simple', start, `game ${game}`)!;
      expect(shapeOf(mines)).toEqual(shape);
      expect(needsNoGuess(mines, start, { usesPairs: false })).toBe(true);
    }
  },
);

it('gives up where no board exists', () => {
  const corner = { row: 0, column: 0 };
  expect(dealMines({ width: 2, height: 30, mineCount: 1 }, 'no-guess', corner, 'a')).toBeUndefined();
  expect(dealMines({ width: 2, height: 2, mineCount: 1 }, 'no-guess', corner, 'a')).toBeUndefined();
});

describe('mines are evenly spread', () => {
  it.each([
    { mineCount: 99, boards: 2000, perCell: 0.25, perLine: 0.06 },
    { mineCount: 170, boards: 500, perCell: 0.45, perLine: 0.2 },
  ])('with $mineCount on 30x16', ({ mineCount, boards, perCell, perLine }) => {
    const shape = { ...LEVELS.expert, mineCount };
    const start = { row: 3, column: 3 };
    const dealt = range(boards).map((game) => dealMines(shape, 'no-guess', start, `spread ${game}`)!);
    const expected = (boards * mineCount) / (30 * 16 - 9);
    const cells = makeGrid(shape, (row, column) => ({
      row,
      column,
      excess: dealt.filter((mines) => mines[row][column]).length / expected - 1,
    }))
      .flat()
      .filter(({ row, column }) => Math.abs(row - start.row) > 1 || Math.abs(column - start.column) > 1);
    const lines = [
      ...range(16).map((row) => cells.filter((cell) => cell.row === row)),
      ...range(30).map((column) => cells.filter((cell) => cell.column === column)),
    ];
    expect(Math.max(...cells.map(({ excess }) => Math.abs(excess)))).toBeLessThan(perCell);
    const means = lines.map((line) => sum(line.map(({ excess }) => excess)) / line.length);
    expect(Math.max(...means.map(Math.abs))).toBeLessThan(perLine);
  });
});
