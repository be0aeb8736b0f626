import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toIndex, toPosition } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { type Solution, analyse, solve } from '../../../../source/games/minesweeper/solver/solve.js';
import { UNKNOWN, type View, viewOf } from '../../../../source/games/minesweeper/solver/view.js';
import {
  at,
  bruteForce,
  hiddenCells,
  layoutsOf,
  numbersIn,
  scatter,
  smallGames,
  touching,
  viewFrom,
} from './positions.js';

function solved(view: View): Solution {
  const solution = solve(view);
  if (!solution.ok) throw new Error(`Refused: ${JSON.stringify(solution.error)}`);
  return solution.value;
}

function expectBruteForce(view: View): void {
  const layouts = layoutsOf(view);
  const result = analyse(view);
  if (!result.ok) {
    expect(layouts).toEqual([]);
    const { error } = result;
    if (error.key === 'number') expect(view.cells[toIndex(view, error.at)]).toBe(error.value);
    expect(error.key).toBe(bruteForce(view, numbersIn(view)).length === 0 ? 'number' : 'mineCount');
    return;
  }
  const { safe, mines, probabilities, exact } = result.value;
  const hidden = hiddenCells(view);
  const chance = (cell: number): number => layouts.filter((mined) => mined.has(cell)).length / layouts.length;
  expect(layouts.length).toBeGreaterThan(0);
  expect(exact).toBe(true);
  for (const cell of hidden) expect(probabilities[cell]).toBeCloseTo(chance(cell), 11);
  expect(numbersIn(view).every((cell) => Number.isNaN(probabilities[cell]))).toBe(true);
  expect(safe).toEqual(hidden.filter((cell) => chance(cell) === 0).map((cell) => toPosition(view, cell)));
  expect(mines).toEqual(hidden.filter((cell) => chance(cell) === 1).map((cell) => toPosition(view, cell)));
}

describe('viewOf', () => {
  it('treats a flag as a hidden cell', () => {
    // prettier-ignore
    expect(viewOf([[1, 'F'], ['#', 1]], 1)).toEqual(viewFrom(1, '1#', '#1'));
  });
});

describe('analyse', () => {
  it('agrees with brute force', () => {
    fc.assert(
      fc.property(smallGames, ({ view }) => expectBruteForce(view)),
      { numRuns: 600 },
    );
  });

  it('agrees with brute force on any mine count, possible or not', () => {
    fc.assert(
      fc.property(smallGames, fc.nat(12), ({ view }, mineCount) => expectBruteForce({ ...view, mineCount })),
      { numRuns: 400 },
    );
  });

  it('agrees with brute force when a number is off by one', () => {
    fc.assert(
      fc.property(smallGames, fc.nat(), fc.boolean(), ({ view }, choice, up) => {
        const numbers = numbersIn(view);
        fc.pre(numbers.length > 0);
        const cell = numbers[choice % numbers.length];
        const value = Math.min(8, Math.abs(view.cells[cell] + (up ? 1 : -1)));
        expectBruteForce({ ...view, cells: view.cells.with(cell, value) });
      }),
      { numRuns: 400 },
    );
  });

  it('names the number in conflict, or the mine count with what the numbers allow', () => {
    expect(analyse(viewFrom(4, '4#', '##'))).toEqual({
      ok: false,
      error: { key: 'number', at: at(0, 0), value: 4 },
    });
    expect(analyse(viewFrom(5, '2##', '###'))).toEqual({
      ok: false,
      error: { key: 'mineCount', mineCount: 5, least: 2, most: 4 },
    });
  });
});

describe('large boards', () => {
  const shape = { width: 500, height: 500, mineCount: 50_000 };

  /** Copies of two diagonal ones, which hold one mine between them or two apart. */
  function islands(count: number, mineCount: number): View {
    const cells = new Int8Array(500 * 500).fill(UNKNOWN);
    for (const island of range(count)) {
      const corner = (Math.floor(island / 125) * 4 + 1) * 500 + (island % 125) * 4 + 1;
      cells[corner] = cells[corner + 501] = 1;
    }
    return { ...shape, mineCount, cells };
  }

  it('counts thousands of parts exactly', () => {
    const { probabilities, exact, best } = solved(islands(2000, 50_000));
    expect(exact).toBe(true);
    expect(best).toBeDefined();
    expect(probabilities.reduce((total, risk) => total + (risk || 0), 0)).toBeCloseTo(50_000, 2);
  });

  it('calls nothing certain that is only very likely', () => {
    const { safe, mines, probabilities } = solved(islands(300, 500 * 500 - 300 * 14 + 599));
    expect([safe, mines]).toEqual([[], []]);
    expect(probabilities[500 * 500 - 1]).toBeGreaterThan(0.99999);
  });

  it('finds what the mine count proves, however few layouts that leaves', () => {
    const { safe, exact } = solved(islands(2000, 2000));
    expect(exact).toBe(true);
    expect(safe).toHaveLength(500 * 500 - 2000 * 4);
  });

  it('estimates when there are too many parts to join', () => {
    const { exact, safe, mines } = solved(islands(125 * 125, 40_000));
    expect({ exact, safe, mines }).toEqual({ exact: false, safe: [], mines: [] });
  });

  it('estimates a mesh of numbers, and is still right about what it calls certain', () => {
    const { view, mines } = scatter(
      { width: 200, height: 200, mineCount: 8000 },
      'mesh',
      ({ row, column }) => row % 2 === 0 && column % 2 === 0,
    );
    const solution = solved(view);
    expect(solution.exact).toBe(false);
    expect(solution.safe.length).toBeGreaterThan(1000);
    expect(solution.safe.filter(({ row, column }) => mines[row][column])).toEqual([]);
    expect(solution.mines.filter(({ row, column }) => !mines[row][column])).toEqual([]);
    const doubtful = solution.probabilities.filter((risk) => risk > 0 && risk < 1);
    expect(doubtful.length + solution.safe.length + solution.mines.length).toBe(hiddenCells(view).length);
  });
});

describe('best', () => {
  /** On how many of the layouts perfect play wins after opening `cell`. */
  function winsAfter(view: View, layouts: Set<number>[], cell: number, hidden: number[]): number {
    const groups = new Map<number, Set<number>[]>();
    for (const mined of layouts.filter((layout) => !layout.has(cell))) {
      const shown = touching(view, cell).filter((next) => mined.has(next)).length;
      groups.set(shown, [...(groups.get(shown) ?? []), mined]);
    }
    const left = hidden.filter((other) => other !== cell);
    let wins = 0;
    for (const group of groups.values()) {
      const free = left.find((other) => group.every((mined) => !mined.has(other)));
      const options = free === undefined ? left : [free];
      wins += group.length === 1 ? 1 : Math.max(...options.map((next) => winsAfter(view, group, next, left)));
    }
    return wins;
  }

  it('is a safe cell whenever there is one, and never a certain mine', () => {
    fc.assert(
      fc.property(smallGames, ({ view }) => {
        const { best, safe, mines } = solved(view);
        if (safe.length > 0) expect(safe).toContainEqual(best);
        expect(mines).not.toContainEqual(best);
        expect(best === undefined).toBe(mines.length === hiddenCells(view).length);
      }),
      { numRuns: 300 },
    );
  });

  it('wins an endgame as often as perfect play', () => {
    const endgames = smallGames.filter(({ view }) => {
      const { safe, best } = solved(view);
      return best !== undefined && safe.length === 0 && hiddenCells(view).length <= 10;
    });
    fc.assert(
      fc.property(endgames, ({ view }) => {
        const hidden = hiddenCells(view);
        const layouts = layoutsOf(view);
        fc.pre(layouts.length <= 60);
        const wins = hidden.map((cell) => winsAfter(view, layouts, cell, hidden));
        expect(wins[hidden.indexOf(toIndex(view, solved(view).best!))]).toBe(Math.max(...wins));
      }),
      { numRuns: 150 },
    );
  });

  it('starts an Expert board in a corner', () => {
    expect(solved(viewFrom(99, ...range(16).map(() => '#'.repeat(30)))).best).toEqual(at(0, 0));
  });
});
