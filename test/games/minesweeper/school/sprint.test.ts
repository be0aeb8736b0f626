import { expect, it, vi } from 'vitest';
import { range } from '../../../../source/core/lists.js';
import { nthSeed } from '../../../../source/core/random.js';
import { makeMove } from '../../../../source/games/minesweeper/engine/moves.js';
import { generateDrill } from '../../../../source/games/minesweeper/school/drills/generate.js';
import { bestSprintIn, sprintPattern } from '../../../../source/games/minesweeper/school/engine/sprint.js';
import { startDrill } from '../../../../source/games/minesweeper/school/reducer/drill.js';
import {
  reduceSprint,
  startSprintDrill,
  withSprintClock,
} from '../../../../source/games/minesweeper/school/reducer/sprint.js';
import { listAttempts } from '../../../../source/store/practice.js';
import { KEY } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { newFolder, run } from '../../../support/program.js';
import { folderAt } from '../../../support/records.js';

// A sprint counts only without --seed, and the test still has to know its drills.
vi.mock('../../../../source/core/random.js', async (original) => {
  const random = await original<{ nthSeed: typeof nthSeed }>();
  return { ...random, nthSeed: (_seed: string, index: number) => random.nthSeed('a', index) };
});

const drillAt = (index: number) => generateDrill(sprintPattern(index), nthSeed('a', index));
const answerTo = (index: number) => {
  const { safe, mines } = drillAt(index).step;
  return [
    ...safe.map((cell) => ({ ...cell, kind: 'reveal' as const })),
    ...mines.map((cell) => ({ ...cell, kind: 'flag' as const })),
  ].slice(0, 6);
};

function keysFor(index: number) {
  let { cursor } = startDrill(drillAt(index));
  const walk = (steps: number, back: string, on: string) => (steps < 0 ? back : on).repeat(Math.abs(steps));
  return answerTo(index)
    .map((move) => {
      const way =
        walk(move.row - cursor.row, KEY.up, KEY.down) +
        walk(move.column - cursor.column, KEY.left, KEY.right);
      cursor = move;
      return way + (move.kind === 'flag' ? 'f' : ' ');
    })
    .join('');
}

it('gets harder, and stays at the hardest', () => {
  expect([0, 1, 2, 4, 19, 20, 99].map(sprintPattern).join(' ')).toBe(
    'single single 1-1 1-2 corner chain chain',
  );
});

it('takes no mark after the time is up, and spends no time on a pause or on a reason', () => {
  const running = withSprintClock(startSprintDrill(drillAt(0), 179_000), true, 0);
  const [move] = answerTo(0);
  expect(reduceSprint(running, { type: 'move', move, now: 999 }).hasMarked).toBe(true);
  expect(reduceSprint(running, { type: 'move', move, now: 1000 }).hasMarked).toBe(false);
  const resumed = withSprintClock(withSprintClock(running, false, 100), true, 9000);
  const missed = reduceSprint(resumed, { type: 'hint', now: 9100 });
  expect(reduceSprint(missed, { type: 'hint', now: 99_000 })).toMatchObject({
    result: 'shown',
    spent: { banked: 179_200 },
  });
});

it('reads the best score past attempts of other kinds', () => {
  expect(bestSprintIn([{ at: 1, lesson: 'flags', slips: 0 }])).toBeUndefined();
  expect(bestSprintIn([4, 9, 'x', 1.5, 2].map((sprint) => ({ at: 1, sprint })))).toBe(9);
});

it('ends by itself after three minutes, and keeps the best score', async () => {
  const home = newFolder();
  const game = play('train --sprint --lang en', { home });
  await game.waitFor('three minutes');
  await game.send(KEY.enter, /Drill 1[^]*3:00/);
  expect(game.screen()).toMatchSnapshot();
  game.pass(61_000);
  await game.waitFor('1:59');
  await game.send(keysFor(0), 'Correct!');
  game.pass(500);
  await game.waitFor(/Drill 2[^]*1:59/);
  game.pass(119_000);
  await game.waitFor('Time is up!');
  expect(game.screen().match(/\w+ result/g)).toEqual(['Enter result']);
  await game.send(KEY.enter, /Time is up: 1 solved\.\s+A new best!/);
  await game.send(KEY.enter, /Drill 1[^]*3:00/);
  await game.send('!', 'Here is the solution');
  await game.send(KEY.escape, /Run stopped: 0 solved\.\s+Your best: 1 solved/);
  expect(listAttempts(folderAt(home), 'mines', null)).toMatchObject([{ sprint: 1 }, { sprint: 0 }]);
});

it('keeps the score of a sprint that Ctrl+C ends', async () => {
  const home = newFolder();
  const game = play('train --sprint --lang en', { home });
  await game.waitFor('three minutes');
  await game.send(KEY.enter, 'Drill 1');
  await game.send(keysFor(0), 'Correct!');
  await game.send(KEY.ctrlC);
  await game.exited;
  expect(listAttempts(folderAt(home), 'mines', null)).toMatchObject([{ sprint: 1 }]);
});

it.each(['--plain', '--screen-reader'])('ends at the third miss with %s; a seed sets no best', (flag) => {
  const home = newFolder();
  const solved = range(3).flatMap((index) => answerTo(index).map(makeMove));
  const input = ['', ...solved, '/hint', '', '/hint', '', '/hint', '', ''].join('\n');
  const { stdout, status } = run(`train --sprint --seed a --lang en ${flag}`, { home, input });
  expect(stdout).toMatch(
    /One more miss ends the run[^]*Three misses: 3 solved[^]*practise: 1-1 pattern and 1-2/,
  );
  expect([status, listAttempts(folderAt(home), 'mines', null)]).toEqual([0, []]);
});
