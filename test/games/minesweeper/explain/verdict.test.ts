import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toPosition } from '../../../../source/core/grid.js';
import { judgeMove } from '../../../../source/games/minesweeper/explain/verdict.js';
import { at, hiddenCells, layoutsOf, smallGames, viewFrom } from '../solver/positions.js';

describe('judgeMove', () => {
  const withSafeCells = viewFrom(3, '#####', '11###');

  it('calls safe cells certain', () => {
    expect(judgeMove(withSafeCells, [at(0, 2), at(1, 2)])).toMatchObject({ kind: 'certain', risk: 0 });
  });

  it('calls a risk needless while a cell is safe, and shows that cell', () => {
    expect(judgeMove(withSafeCells, [at(0, 0)])).toEqual({
      kind: 'needless',
      risk: 0.5,
      lowestRisk: 0,
      safeCell: at(0, 2),
      exact: true,
    });
  });

  it('calls a guess forced when nothing is safe', () => {
    const verdict = judgeMove(viewFrom(2, '1###', '####'), [at(0, 1)]);
    expect(verdict).toMatchObject({ kind: 'forced', safeCell: undefined });
    expect(verdict.risk).toBeCloseTo(1 / 3);
    expect(verdict.lowestRisk).toBeCloseTo(1 / 4);
  });

  it('calls a certain mine needless even when nothing is safe', () => {
    const verdict = judgeMove(viewFrom(4, '3##', '###'), [at(0, 1)]);
    expect(verdict).toMatchObject({ kind: 'needless', risk: 1, safeCell: undefined });
  });

  it('gives the joint risk of cells opened together', () => {
    fc.assert(
      fc.property(smallGames, fc.nat(2 ** 13 - 1), fc.nat(2 ** 13 - 1), ({ view }, bits, moreBits) => {
        const cells = hiddenCells(view).filter((_, bit) => bits & moreBits & (1 << bit));
        const layouts = layoutsOf(view);
        const risk = layouts.filter((mined) => cells.some((cell) => mined.has(cell))).length / layouts.length;
        const verdict = judgeMove(
          view,
          cells.map((cell) => toPosition(view, cell)),
        );
        expect(verdict.risk).toBeCloseTo(risk, 11);
        expect([verdict.kind === 'certain', verdict.risk === 1]).toEqual([risk === 0, risk === 1]);
      }),
      { numRuns: 400 },
    );
  });
});
