import { describe, expect, it } from 'vitest';
import { toIndex } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { type Drill, checkMark } from '../../../../source/games/minesweeper/school/drills/drill.js';
import { generateDrill, searchDrill } from '../../../../source/games/minesweeper/school/drills/generate.js';
import { PATTERNS } from '../../../../source/games/minesweeper/explain/patterns/step.js';
import { findHint } from '../../../../source/games/minesweeper/explain/hint.js';
import { analyse } from '../../../../source/games/minesweeper/solver/solve.js';
import { UNKNOWN } from '../../../../source/games/minesweeper/solver/view.js';
import { outputOf } from '../../../support/output.js';
import { newFile, run } from '../../../support/program.js';
import { numbersIn, touching } from '../solver/positions.js';
import { DIAGRAMS, gridOf, turnings } from '../explain/support.js';

/** The step as a diagram, cut to its own cells. */
function drawingOf({ step }: Drill): string {
  const signs = [
    ...step.cells.map((at) => ({ ...at, sign: '#' })),
    ...step.safe.map((at) => ({ ...at, sign: 'S' })),
    ...step.mines.map((at) => ({ ...at, sign: 'M' })),
    ...step.numbers.map((at) => ({ ...at, sign: `${at.need}` })),
  ];
  const span = (all: number[]) => range(Math.max(...all) + 1).slice(Math.min(...all));
  const signAt = (row: number, column: number) =>
    signs.findLast((at) => at.row === row && at.column === column)?.sign ?? '.';
  const columns = span(signs.map(({ column }) => column));
  return span(signs.map(({ row }) => row))
    .map((row) => columns.map((column) => signAt(row, column)).join(''))
    .join('/');
}

const turned = (diagram: string) =>
  turnings(gridOf(diagram)).map((grid) => grid.map((row) => row.join('')).join('/'));

describe.each(PATTERNS)('a drill of %s', (pattern) => {
  it('is a position that play reaches, where that pattern is the hint', () => {
    for (const drill of range(4).map((seed) => generateDrill(pattern, `${seed}`))) {
      const { view, flags, step, window } = drill;
      const analysis = analyse(view);
      expect(analysis).toMatchObject({
        value: {
          mines: expect.arrayContaining([...flags, ...step.mines]),
          safe: expect.arrayContaining([...step.safe]),
        },
      });
      expect(findHint(view, flags)?.pattern).toBe(pattern);
      const zeros = numbersIn(view).filter((cell) => view.cells[cell] === 0);
      expect(
        zeros.flatMap((cell) => touching(view, cell)).filter((cell) => view.cells[cell] === UNKNOWN),
      ).toEqual([]);
      for (const cell of step.numbers.flatMap((at) => touching(view, toIndex(view, at)))) {
        expect(range(window.height)).toContain(Math.floor(cell / view.width) - window.top);
        expect(range(window.width)).toContain((cell % view.width) - window.left);
      }
      if (pattern in DIAGRAMS && pattern !== 'chain')
        expect(DIAGRAMS[pattern as keyof typeof DIAGRAMS].flatMap(turned)).toContain(drawingOf(drill));
    }
  });
});

it('deals a pattern in every orientation, and the same for the same seed', () => {
  const drawings = range(24).map((seed) => drawingOf(generateDrill('1-2-1', `${seed}`)));
  expect(new Set(drawings)).toEqual(new Set(turned('.121./SMSMS')));
  expect(generateDrill('hole', 'a')).toEqual(generateDrill('hole', 'a'));
});

it('searches boards of a given shape, and gives up on one that cannot hold the pattern', () => {
  expect(searchDrill('1-2-1', 'a', LEVELS.beginner)).toMatchObject({
    pattern: '1-2-1',
    view: LEVELS.beginner,
  });
  expect(searchDrill('corner', 'a', { width: 60, height: 60, mineCount: 1 })).toBeUndefined();
});

it('accepts a mark that can be proved, and no lucky one', () => {
  const drill = generateDrill('1-1', 'a');
  const [safe] = drill.step.safe;
  const doubtful = drill.step.links[0].cells[0];
  expect(
    [checkMark(drill, safe, 'safe'), checkMark(drill, safe, 'mine')].map(({ result }) => result),
  ).toEqual(['right', 'wrong']);
  expect(['safe', 'mine'].map((mark) => checkMark(drill, doubtful, mark as 'safe').result)).toEqual([
    'lucky',
    'lucky',
  ]);
});

describe('the commands', () => {
  it('`generate --pattern` writes positions that `solve` names so', () => {
    const stdout = outputOf('generate --pattern 1-2-2-1 --count 3 --seed a');
    const steps = run('solve - --json', { input: stdout })
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line).step);
    expect(steps.map(({ pattern }) => pattern)).toEqual(['1-2-2-1', '1-2-2-1', '1-2-2-1']);
  });

  it('`solve` tells how each mine was found', () => {
    const file = newFile('4x3x2\nHHHH\n1221\n0000\n');
    expect(outputOf(`solve ${file} --lang en`).split('\n').slice(-5)).toEqual([
      '1-2-2-1 pattern:',
      '1. The 2 at (2,2) needs two mines, and only one fits in (1,1) and (1,2), which it shares with the 1 at (2,1). So (1,3) is a mine.',
      '2. The 2 at (2,3) needs two mines, and only one fits in (1,3) and (1,4), which it shares with the 1 at (2,4). So (1,2) is a mine.',
      '3. The 1 at (2,1) already has its mine, so (1,1) is safe.',
      '',
    ]);
  });

  it('`solve` names the simplest step before a guess, and its JSON has none once only the guess is left', () => {
    const [plain, flagged] = ['H', 'F'].map((sign) => `4x2x2\n1${sign}2H\n112H\n`);
    expect(outputOf(`solve ${newFile(plain)} --lang en`)).toMatch(
      /Single number\. .*\(1,2\) is a mine\.\n\nNothing is certain/,
    );
    expect(JSON.parse(run('solve - --json', { input: flagged }).stdout).step).toBeNull();
  });
});
