import { expect, it } from 'vitest';
import { makeGrid, toPosition } from '../../../../../source/core/grid.js';
import { range, sum } from '../../../../../source/core/lists.js';
import { countAdjacentMines, shapeOf } from '../../../../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../../../../source/games/minesweeper/constants.js';
import { dealMines, maxMines, minMines } from '../../../../../source/games/minesweeper/dealing/deal.js';
import { minesOf } from '../../../../support/boards.js';
import { deepSteps, needsNoCount } from './checker.js';

const SMALLEST = { width: 8, height: 8 };

it('has a checker that finds no deep step in 1-2-1, and no way through a 50/50', () => {
  expect(deepSteps(minesOf('...', '...', '*.*'), { row: 0, column: 1 })).toEqual([]);
  expect(deepSteps(minesOf('...*', '....'), { row: 0, column: 0 })).toBeUndefined();
});

it.each([
  [LEVELS.beginner, 1, 12],
  [LEVELS.intermediate, 2, 6],
  [LEVELS.expert, 3, 4],
  [LEVELS.evil, 4, 3],
  [{ ...SMALLEST, mineCount: minMines(SMALLEST, 'deep') }, 1, 6],
  [{ ...SMALLEST, mineCount: maxMines(SMALLEST, 'deep') }, 1, 6],
])('%j takes no guess and %i deep steps, one of them without the mine count', (shape, depth, boards) => {
  for (const game of range(boards)) {
    const start = toPosition(shape, (game * 137) % (shape.width * shape.height));
    const mines = dealMines(shape, 'deep', start, `game ${game}`)!;
    expect([shapeOf(mines), countAdjacentMines(mines, start.row, start.column)]).toEqual([shape, 0]);
    const steps = deepSteps(mines, start)!;
    expect(steps.length).toBeGreaterThanOrEqual(depth);
    expect(steps.some(needsNoCount)).toBe(true);
  }
});

it('spreads the mines evenly, near the first cell and far from it', () => {
  const [shape, start, boards] = [LEVELS.intermediate, { row: 7, column: 7 }, 40];
  const dealt = range(boards).map((game) => dealMines(shape, 'deep', start, `spread ${game}`)!);
  const fair = (boards * shape.mineCount) / (shape.width * shape.height - 9);
  const cells = makeGrid(shape, (row, column) => ({
    row,
    column,
    ring: Math.max(Math.abs(row - start.row), Math.abs(column - start.column)),
    share: dealt.filter((mines) => mines[row][column]).length / fair,
  }))
    .flat()
    .filter(({ ring }) => ring > 1);
  const parts = [
    cells.filter(({ ring }) => ring <= 4),
    cells.filter(({ ring }) => ring >= 7),
    cells.filter(({ row }) => row < 8),
    cells.filter(({ column }) => column < 8),
  ];
  for (const part of parts)
    expect(Math.abs(sum(part.map(({ share }) => share)) / part.length - 1)).toBeLessThan(0.15);
});
