import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeGrid, sizeOf } from '../../../../source/core/grid.js';
import { countAdjacentMines, createField } from '../../../../source/games/minesweeper/buscaminas.js';
import { measure, solvedBbbv } from '../../../../source/games/minesweeper/engine/measures.js';
import { applyMove } from '../../../../source/games/minesweeper/engine/moves.js';
import { layouts, minesOf } from '../formats/support.js';

it.each([
  [['*.', '..'], 3, 0],
  [['*..', '...', '...'], 1, 1],
  [['..*..', '..*..'], 2, 2],
  [['.*...', '.....'], 4, 1],
])('measures %j', (rows, bbbv, openings) => expect(measure(minesOf(...rows))).toEqual({ bbbv, openings }));

it('measures the largest opening', () => {
  expect(measure(makeGrid({ width: 500, height: 500 }, () => false))).toEqual({ bbbv: 1, openings: 1 });
});

it('gains one with each click of a perfect game, up to the whole 3BV', () => {
  fc.assert(
    fc.property(
      layouts.filter(({ mines }) => mines.length * mines[0].length < 150),
      ({ mines }) => {
        const count = (at: { row: number; column: number }) => countAdjacentMines(mines, at.row, at.column);
        const zerosFirst = makeGrid(sizeOf(mines), (row, column) => ({ row, column }))
          .flat()
          .filter(({ row, column }) => !mines[row][column])
          .sort((one, other) => count(one) - count(other));
        let field = createField(mines);
        let clicks = 0;
        for (const at of zerosFirst) {
          const next = applyMove(field, { kind: 'reveal', ...at });
          if (next !== field) clicks++;
          field = next;
          expect(solvedBbbv(field)).toBe(clicks);
        }
        expect(measure(mines).bbbv).toBe(clicks);
      },
    ),
  );
});

it('gives nothing for the edge of an opening', () => {
  const field = createField(minesOf('*..', '...', '...'));
  expect(solvedBbbv(applyMove(field, { kind: 'reveal', row: 1, column: 1 }))).toBe(0);
});
