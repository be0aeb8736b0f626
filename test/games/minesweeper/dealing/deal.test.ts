import { expect, it } from 'vitest';
import { toPosition } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { countAdjacentMines, countMines } from '../../../../source/games/minesweeper/buscaminas.js';
import { DEALS, LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { dealMines, maxMines } from '../../../../source/games/minesweeper/dealing/deal.js';

const CORNER = { row: 0, column: 0 };

it.each([
  [2, 2, [0, 0, 3, 3]],
  [3, 3, [0, 0, 8, 8]],
  [3, 4, [3, 3, 11, 11]],
  [2, 500, [0, 994, 999, 999]],
  [30, 16, [192, 471, 479, 479]],
  [500, 500, [64_000, 249_991, 249_999, 249_999]],
])('limits the mines of %ix%i by deal', (width, height, limits) => {
  expect(DEALS.map((deal) => maxMines({ width, height }, deal))).toEqual(limits);
});

it.each(['opening', 'safe'] as const)('deals %s at its limit from every cell', (deal) => {
  const size = { width: 5, height: 4 };
  const mineCount = maxMines(size, deal);
  for (const start of range(20).map((cell) => toPosition(size, cell))) {
    const mines = dealMines({ ...size, mineCount }, deal, start, 'full')!;
    expect([countMines(mines), mines[start.row][start.column]]).toEqual([mineCount, false]);
    expect(countAdjacentMines(mines, start.row, start.column) === 0).toBe(deal === 'opening');
  }
});

it.each(DEALS)('deals %s by its seed alone', (deal) => {
  const mines = dealMines(LEVELS.expert, deal, CORNER, 'one');
  expect(dealMines(LEVELS.expert, deal, CORNER, 'one')).toEqual(mines);
  expect(dealMines(LEVELS.expert, deal, CORNER, 'two')).not.toEqual(mines);
});

it('ignores the first cell in a random deal', () => {
  expect(dealMines(LEVELS.expert, 'random', { row: 9, column: 9 }, 'one')).toEqual(
    dealMines(LEVELS.expert, 'random', CORNER, 'one'),
  );
});
