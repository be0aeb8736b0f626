/** A long history and an abandoned review must not hold up a key. */
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeStored } from '../source/store/schemas.js';
import { type Position, middleOf, toPosition } from '../source/core/grid.js';
import { range } from '../source/core/lists.js';
import { createRandom, sample } from '../source/core/random.js';
import { dealMines } from '../source/games/minesweeper/dealing/deal.js';
import { NO_CLICKS } from '../source/games/minesweeper/engine/buttons.js';
import { makeRawvf } from '../test/games/minesweeper/formats/support.js';
import { clearedBoard, minesResult } from '../test/games/minesweeper/records/support.js';
import { KEY } from '../test/support/keys.js';
import { type Pty, openPty } from '../test/support/pty.js';
import {
  PROGRAM,
  median,
  medians,
  ms,
  newFolder,
  row,
  runProcess,
  timed,
  times,
  watchProgram,
} from './measure.js';

const boards = range(10).map((index) => clearedBoard('expert', `${index}`));

/** A guest's Expert games, nine in ten of them given up. */
function folderWith(count: number): { BUSCAMINAS_HOME: string } {
  const home = newFolder();
  mkdirSync(join(home, 'results'));
  for (const index of range(count)) {
    const result = minesResult(boards[index % 10], index % 10 === 0 ? {} : { outcome: 'lost', gaveUp: true });
    writeFileSync(join(home, 'results', `${result.id}.json`), makeStored(result));
  }
  return { BUSCAMINAS_HOME: home };
}

/** An arrow that is pressed as soon as each new board shows, the one before having been given up. */
const firstKey =
  (env: object, settleMs = 2500) =>
  async () => {
    const game = watchProgram('mines --level expert --deal opening', env);
    await game.until('Esc').then(() => sleep(settleMs));
    const keys: number[] = [];
    for (let board = 0; board < 5; board++) {
      await game.answer(' ', 100);
      await game.answer('n');
      await game.answer('n', 10);
      keys.push((await game.answer(KEY.right, 10)).ms);
    }
    await game.stop();
    rmSync(join((env as { BUSCAMINAS_HOME: string }).BUSCAMINAS_HOME, 'saves'), {
      recursive: true,
      force: true,
    });
    return median(keys);
  };

const [none, some, many] = [0, 10_000, 100_000].map(folderWith);
const head = (): number =>
  timed(() =>
    runProcess('bash', ['-c', '"$0" "$1" history | head', process.execPath, PROGRAM], { env: many }),
  );
row('history | head of 100,000, with no cache at all', ms(head()));
row('  with the list cached, and no figures', ms(head()));
runProcess(process.execPath, [PROGRAM, 'ranking'], { env: some });

const [bare, ...full] = await medians(3, firstKey(none), firstKey(some), firstKey(many));
for (const [index, count] of ['10,000', '100,000'].entries())
  row(
    `The first key on a new board, with ${count} results`,
    `${ms(full[index])}, ${times(full[index] / bare)}`,
    `at most 1.5× with none, ${ms(bare)}`,
    full[index] <= 1.5 * bare,
  );

const loading = await firstKey(many, 0)();
row('  while those are still being read, at the launch', `${ms(loading)}, ${times(loading / bare)}`);

/** Its safe cells are opened in no order, so that judging it takes long. `length` moves of it are kept. */
function recklessGame(length: number): { file: string; mine: Position } {
  const shape = { width: 100, height: 100, mineCount: 2000 };
  const start = middleOf(shape);
  const mines = dealMines(shape, 'opening', start, 'grinder')!;
  const safe = range(10_000)
    .map((cell) => toPosition(shape, cell))
    .filter(({ row, column }) => !mines[row][column]);
  const moves = [start, ...sample(safe, length, createRandom('grinder'))].map((at, index) => ({
    kind: 'reveal' as const,
    ...at,
    atMs: 300 * index,
  }));
  const file = join(newFolder(), 'reckless.rawvf');
  const text = makeRawvf({
    layout: { mines, start },
    moves,
    clicks: NO_CLICKS,
    timeMs: 300 * length,
    safeStart: 'anywhere',
    sparesFlags: true,
  });
  writeFileSync(file, text.replace(/Ink_Moves.*\n/, ''));
  return { file, mine: toPosition(shape, mines.flat().indexOf(true)) };
}

const open = (args: string[], home = newFolder()) =>
  openPty(process.execPath, [PROGRAM, ...args, '--lang', 'en'], {
    columns: 120,
    rows: 40,
    env: { BUSCAMINAS_HOME: home },
  });

async function hintTime(game: Pty): Promise<number> {
  await game.waitFor('practice');
  const asked = performance.now();
  await game.send('!', '! why');
  const taken = performance.now() - asked;
  game.pty.kill('SIGKILL');
  await game.exited;
  return taken;
}

const { file, mine } = recklessGame(3000);

/** Leaves the review with `p`, a second into its judging. */
async function playedOn(home?: string): Promise<Pty> {
  const game = open(['replay', file], home);
  await game.waitFor('Esc').then(() => sleep(1000));
  await game.send('p', 'practice');
  return game;
}

const saved = newFolder();
const saving = await playedOn(saved);
await saving.send(`:f ${mine.row + 1} ${mine.column + 1}\r`, '1999');
saving.pty.kill('SIGTERM');
await saving.exited;

/** The same position, resumed by a program whose coach has not started. */
async function resumed(): Promise<Pty> {
  const home = newFolder();
  cpSync(saved, home, { recursive: true });
  const game = open(['resume'], home);
  await game.waitFor('›');
  await game.send(KEY.enter);
  return game;
}

const [abandoned, untouched] = await medians(
  5,
  () => playedOn().then(hintTime),
  () => resumed().then(hintTime),
);
row(
  'A hint after leaving the review of a 100×100 game',
  `${ms(abandoned)}, ${times(abandoned / untouched)}`,
  `at most 1.5× a fresh coach's, ${ms(untouched)}`,
  abandoned <= 1.5 * untouched,
);
