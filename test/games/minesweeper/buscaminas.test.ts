import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeGrid, neighbours } from '../../../source/core/grid.js';
import { createRandom } from '../../../source/core/random.js';
import {
  countAdjacentMines,
  countMines,
  createField,
  placeMines,
  revealCell,
  visibleBoard,
} from '../../../source/games/minesweeper/buscaminas.js';
import {
  dealClassic,
  reduceClassic,
  startClassic,
} from '../../../source/games/minesweeper/classic/reducer.js';
import {
  ALTO_TABLERO,
  ANCHO_TABLERO,
  NUM_MINAS,
  classicMineCount,
} from '../../../source/games/minesweeper/constants.js';
import { applyMove } from '../../../source/games/minesweeper/engine/moves.js';
import { minesOf, rowsOf } from '../../support/boards.js';

const size = fc.record({ width: fc.integer({ min: 2, max: 12 }), height: fc.integer({ min: 2, max: 12 }) });

describe('the mine count', () => {
  it.each([
    [8, 8, 10],
    [10, 6, 9],
    [5, 5, 4],
    [5, 6, 4],
    [5, 14, 10],
    [2, 2, 1],
    [2, 5, 2],
    [5, 10, 8],
    [500, 500, 37_500],
  ])('%i×%i has %i', (width, height, mines) => expect(classicMineCount(width, height)).toBe(mines));

  it('follows from the two constants', () => {
    expect(NUM_MINAS).toBe(classicMineCount(ANCHO_TABLERO, ALTO_TABLERO));
  });
});

describe('dealing', () => {
  it('places exactly that many, the same for the same seed', () => {
    fc.assert(
      fc.property(size, fc.string(), ({ width, height }, seed) => {
        const mines = dealClassic({ width, height }, seed);
        expect([mines.length, mines[0].length, countMines(mines)]).toEqual([
          height,
          width,
          classicMineCount(width, height),
        ]);
        expect(dealClassic({ width, height }, seed)).toEqual(mines);
      }),
    );
  });

  it('gives every layout the same chance', () => {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 15_000; seed++) {
      const key = placeMines({ width: 3, height: 2, mineCount: 2 }, createRandom(`${seed}`)).join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(15);
    // The 99.9th percentile of chi-squared with 14 degrees of freedom.
    expect([...counts.values()].reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(
      36.1,
    );
  });

  it('never changes what a seed deals', () => {
    expect(
      dealClassic({ width: 8, height: 8 }, 'hola').map((row) =>
        row.map((mine) => (mine ? '*' : '.')).join(''),
      ),
    ).toMatchInlineSnapshot(`
      [
        "*.......",
        "*.**....",
        "........",
        "........",
        "*.*.....",
        "........",
        "....*...",
        "...**..*",
      ]
    `);
  });
});

describe('revealing', () => {
  it('counts the mines among the neighbours', () => {
    fc.assert(
      fc.property(size, fc.string(), (shape, seed) => {
        const mines = dealClassic(shape, seed);
        const expected = makeGrid(
          shape,
          (row, column) => neighbours(shape, { row, column }).filter((at) => mines[at.row][at.column]).length,
        );
        expect(makeGrid(shape, (row, column) => countAdjacentMines(mines, row, column))).toEqual(expected);
      }),
    );
  });

  it('opens one cell, even a zero, and leaves the old field as it was', () => {
    const field = createField(minesOf('..*', '...'));
    expect(rowsOf(revealCell(field, { row: 0, column: 0 }).board)).toEqual(['0##', '###']);
    expect(rowsOf(field.board)).toEqual(['###', '###']);
  });

  it('can lose on the first move, and then shows every mine', () => {
    const field = revealCell(createField(minesOf('*.*', '...')), { row: 0, column: 2 });
    expect([field.status, rowsOf(visibleBoard(field))]).toEqual(['lost', ['*#*', '###']]);
  });

  it('floods 500×500 without recursion', () => {
    const field = createField(makeGrid({ width: 500, height: 500 }, (row, column) => row + column === 0));
    expect(applyMove(field, { kind: 'reveal', row: 499, column: 499 }).status).toBe('won');
  });
});

describe('the classic dialogue', () => {
  const answer = (...texts: string[]) =>
    texts.reduce(
      (state, text) => reduceClassic(state, { type: 'answer', text }),
      startClassic(minesOf('..*', '...')),
    );

  it.each([
    [['x'], 'notInteger', undefined],
    [['1', ''], 'notInteger', 1],
    [['1', '1.5'], 'notInteger', 1],
    [['1e0'], 'notInteger', undefined],
    [['0x1'], 'notInteger', undefined],
    [['3'], undefined, 3],
    [['3', '1'], 'outside', undefined],
    [['-1', '1'], 'outside', undefined],
    [['9'.repeat(400), '1'], 'outside', undefined],
    [[' +1 ', '01', '1', '1'], 'revealed', undefined],
  ])('%j is refused as %s, holding row %s', (texts, refusal, row) => {
    const state = answer(...texts);
    expect([state.refusal, state.row]).toEqual([refusal, row]);
  });

  it('reveals one cell for each move that it accepts, whatever is typed', () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.string(), fc.constantFrom('1', '2'))), (texts) => {
        const { field, moves } = answer(...texts);
        expect(field.safeLeft).toBe(5 - moves.length);
      }),
    );
  });
});
