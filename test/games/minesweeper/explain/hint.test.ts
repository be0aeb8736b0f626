import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Position, toIndex, toPosition } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { countAdjacentMines } from '../../../../source/games/minesweeper/buscaminas.js';
import { findHint } from '../../../../source/games/minesweeper/explain/hint.js';
import { solve } from '../../../../source/games/minesweeper/solver/solve.js';
import type { View } from '../../../../source/games/minesweeper/solver/view.js';
import {
  at,
  bruteForce,
  hiddenCells,
  layoutsOf,
  numbersIn,
  smallGames,
  viewFrom,
} from '../solver/positions.js';

/** A small game with flags on any hidden cells, right or wrong. */
const flaggedGames = fc.tuple(smallGames, fc.nat(2 ** 13 - 1)).map(([game, bits]) => ({
  ...game,
  flags: hiddenCells(game.view).filter((_, bit) => bits & (1 << bit)),
}));

function place(view: View, cells: readonly number[]): Position[] {
  return cells.map((cell) => toPosition(view, cell));
}

function subsets(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

describe('findHint', () => {
  it('explains by one number, and then leans on the flag that it proved', () => {
    const view = viewFrom(2, '1###', '11##');
    expect(findHint(view, [])).toMatchObject({
      kind: 'single',
      numbers: [{ ...at(0, 0), need: 1 }],
      mines: [at(0, 1)],
    });
    expect(findHint(view, [at(0, 1)])).toMatchObject({
      kind: 'single',
      numbers: [{ ...at(1, 1), need: 0 }],
      safe: [at(0, 2), at(1, 2)],
    });
  });

  it('explains by two numbers, and points out a flag on the safe cell', () => {
    expect(findHint(viewFrom(3, '#####', '11###'), [at(0, 2), at(0, 4)])).toMatchObject({
      kind: 'pair',
      numbers: [at(1, 0), at(1, 1)],
      pattern: '1-1',
      links: [{ cells: [at(0, 0), at(0, 1)] }],
      safe: [at(0, 2), at(1, 2)],
      mines: [],
      wrongFlags: [at(0, 2)],
    });
  });

  it('explains by the mine count, with only the numbers that it needs', () => {
    expect(findHint(viewFrom(1, '1##', '###'), [])).toMatchObject({
      kind: 'count',
      numbers: [at(0, 0)],
      links: [{ kind: 'bound' }, { kind: 'total', minesLeft: 1 }],
      safe: [at(0, 2), at(1, 2)],
    });
  });

  it('starts near the cursor where a step as simple is there, and otherwise goes to the simpler one', () => {
    const singles = viewFrom(4, '1#####1', '11###11');
    expect(findHint(singles, [], at(0, 0))?.mines).toEqual([at(0, 1)]);
    expect(findHint(singles, [], at(1, 6))?.mines).toEqual([at(0, 5)]);
    expect(findHint(viewFrom(4, '1#######', '11####11'), [], at(1, 7))?.mines).toEqual([at(0, 1)]);
  });

  it('takes a coin toss that nothing can settle before a safer guess', () => {
    const view = viewFrom(
      40,
      ...['#3#5', '#6', ...range(10).map(() => '')].map((row) => row.padEnd(30, '#')),
    );
    const mines = place(view, [2, 4, 32, 33, 34, 60, 61, 62]);
    expect(findHint(view, mines)).toMatchObject({
      kind: 'guess',
      reason: 'unavoidable',
      cell: { column: 0 },
      risk: 0.5,
      exact: true,
    });
  });

  it('has nothing to say about an impossible or a finished position', () => {
    expect(findHint(viewFrom(4, '4#', '##'), [])).toBeUndefined();
    expect(findHint(viewFrom(1, '1#', '11'), [at(0, 1)])).toBeUndefined();
  });

  it('proves its cells from its own numbers, and no fewer numbers prove anything', () => {
    const kinds = new Set<string>();
    fc.assert(
      fc.property(flaggedGames, ({ view, flags }) => {
        const hint = findHint(view, place(view, flags));
        if (!hint) return;
        kinds.add(hint.kind);
        const layouts = layoutsOf(view);
        const right = flags.filter((cell) => layouts.every((mined) => mined.has(cell)));
        const wrong = flags.filter((cell) => layouts.every((mined) => !mined.has(cell)));
        const proved = (numbers: number[], mineCount?: number): { safe: Position[]; mines: Position[] } => {
          const all = bruteForce(view, numbers, mineCount, right);
          const cells = hiddenCells(view).filter((cell) => !right.includes(cell));
          return {
            safe: place(
              view,
              cells.filter((cell) => all.every((mined) => !mined.has(cell))),
            ),
            mines: place(
              view,
              cells.filter((cell) => all.every((mined) => mined.has(cell))),
            ),
          };
        };
        const nothing = { safe: [], mines: [] };
        expect(hint.wrongFlags).toEqual(place(view, wrong));
        if (hint.kind === 'guess')
          return void expect(proved(numbersIn(view), view.mineCount)).toEqual(nothing);

        const numbers = hint.numbers.map((number) => toIndex(view, number));
        const own = proved(numbers, hint.kind === 'count' ? view.mineCount : undefined);
        expect(hint.safe.length + hint.mines.length).toBeGreaterThan(0);
        expect(own).toEqual({
          safe: expect.arrayContaining(hint.safe),
          mines: expect.arrayContaining(hint.mines),
        });
        const simpler =
          hint.kind === 'count' ? [numbersIn(view)] : subsets(numbersIn(view), numbers.length - 1);
        for (const fewer of simpler) expect(proved(fewer)).toEqual(nothing);
      }),
      { numRuns: 500 },
    );
    expect([...kinds].sort()).toEqual(['count', 'guess', 'pair', 'set', 'single']);
  });

  it('finishes the game when followed, whatever the flags', () => {
    fc.assert(
      fc.property(flaggedGames, ({ view: start, mines, flags }) => {
        const view = { ...start, cells: start.cells.slice() };
        const flagged = new Set(flags);
        for (let steps = hiddenCells(view).length; steps >= 0; steps--) {
          const hint = findHint(view, place(view, [...flagged]));
          if (!hint) break;
          for (const mine of hint.mines) flagged.add(toIndex(view, mine));
          for (const cell of hint.kind === 'guess' ? [hint.cell] : hint.safe) {
            if (hint.kind === 'guess' && mines[cell.row][cell.column]) return;
            flagged.delete(toIndex(view, cell));
            view.cells[toIndex(view, cell)] = countAdjacentMines(mines, cell.row, cell.column);
          }
        }
        expect(place(view, hiddenCells(view)).every(({ row, column }) => mines[row][column])).toBe(true);
        expect(flagged).toEqual(new Set(hiddenCells(view)));
      }),
      { numRuns: 300 },
    );
  });

  it('opens the cell that `solve` calls best', () => {
    fc.assert(
      fc.property(smallGames, ({ view }) => {
        const solution = solve(view);
        if (!solution.ok) throw new Error('Refused');
        const unflagged = findHint(view, []);
        const hint = unflagged?.safe.length ? unflagged : findHint(view, solution.value.mines);
        expect(hint?.kind === 'guess' ? hint.cell : hint?.safe[0]).toEqual(solution.value.best);
      }),
      { numRuns: 300 },
    );
  });
});
