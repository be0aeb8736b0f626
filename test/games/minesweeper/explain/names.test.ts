import { describe, expect, it } from 'vitest';
import { sizeOf } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { placed } from '../../../../source/games/minesweeper/explain/patterns/places.js';
import { namedSteps, simplestNamed } from '../../../../source/games/minesweeper/explain/patterns/simplest.js';
import { stepOf } from '../../../../source/games/minesweeper/explain/patterns/tell.js';
import { type Premises, realPremises } from '../../../../source/games/minesweeper/solver/deduction.js';
import {
  MINED,
  REVEALED,
  SAFE,
  UNDECIDED,
  cellsMarked,
} from '../../../../source/games/minesweeper/solver/rules.js';
import { UNKNOWN } from '../../../../source/games/minesweeper/solver/view.js';
import { touching } from '../solver/positions.js';
import { DIAGRAMS, gridOf, positionsOf, turnings } from './support.js';

/** `.` is a cell that is decided and tells nothing, and `F` a known mine, which the digits around it gain. */
function groundOfDiagram(grid: string[][]): Premises {
  const signs = grid.flat();
  const view = { ...sizeOf(grid), mineCount: 99, cells: new Int8Array(signs.length).fill(UNKNOWN) };
  for (const [cell, sign] of signs.entries())
    if (/\d/.test(sign))
      view.cells[cell] = Number(sign) + touching(view, cell).filter((next) => signs[next] === 'F').length;
  const marks = Uint8Array.from(
    signs,
    (sign) => ({ '.': SAFE, F: MINED })[sign] ?? (/\d/.test(sign) ? REVEALED : UNDECIDED),
  );
  const risks = Float64Array.from(signs, (sign) => ({ S: 0, M: 1, F: 1, '#': 0.5 })[sign] ?? NaN);
  return { view, marks, risks, exact: true };
}

function expectNamed(diagram: string, pattern: string, reducesTo?: string) {
  for (const grid of turnings(gridOf(diagram))) {
    const premises = groundOfDiagram(grid);
    const where = (sign: string) =>
      placed(
        premises.view,
        grid.flat().flatMap((each, cell) => (each === sign ? cell : [])),
      );
    const step = stepOf(premises, simplestNamed(premises)!);
    expect(step).toMatchObject({ pattern, safe: where('S'), mines: where('M') });
    expect(step.reducesTo).toBe(reducesTo);
    expect(step.numbers).toHaveLength(diagram.match(/\d/g)!.length);
  }
}

describe('in every rotation and mirror', () => {
  const drawn = Object.entries(DIAGRAMS).flatMap(([pattern, diagrams]) =>
    diagrams.map((each) => [each, pattern]),
  );
  it.each([
    ...drawn,
    ['.M./.2M', 'single'],
    ['SS/0S', 'single'],
    // Against the edge of the board.
    ['121/MSM', '1-2-1'],
    ['1221/SMMS', '1-2-2-1'],
    // No diagram draws these, so they take the name of their reasoning.
    ['##S/22./##S', '1-1'],
    ['##M/23./##.', '1-2'],
    ['.F./SSS/#1#/.1./.F.', 'hole'],
  ])('%s is %s', (diagram, pattern) => expectNamed(diagram, pattern));

  it.each([
    ['..F/11./##S', '1-1'],
    ['F../12./##M', '1-2'],
    ['..F../.121./SMSMS', '1-2-1'],
    ['F...F./.1221./SSMMSS', '1-2-2-1'],
  ])('%s is a reduction to %s', (diagram, pattern) => expectNamed(diagram, 'reduction', pattern));
});

it('finds the same patterns in a real position however it is turned', () => {
  const namesIn = (premises: Premises) =>
    [...new Set(namedSteps(premises).map(({ pattern }) => pattern))].sort();
  for (const premises of ['a', 'b'].flatMap((seed) =>
    positionsOf({ ...LEVELS.intermediate, mineCount: 52 }, seed),
  )) {
    const { view, marks } = premises;
    const indexes = range(view.height).map((row) =>
      range(view.width).map((column) => row * view.width + column),
    );
    for (const grid of turnings(indexes)) {
      const order = grid.flat();
      const turned = { ...view, ...sizeOf(grid), cells: Int8Array.from(order, (cell) => view.cells[cell]) };
      const flags = cellsMarked(
        Uint8Array.from(order, (cell) => marks[cell]),
        MINED,
      );
      expect(namesIn(realPremises(turned, placed(turned, flags)))).toEqual(namesIn(premises));
    }
  }
});
