import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { toPosition } from '../source/core/grid.js';
import { range } from '../source/core/lists.js';
import { createRandom } from '../source/core/random.js';
import { LEVELS } from '../source/games/minesweeper/constants.js';
import { makeMove } from '../source/games/minesweeper/engine/moves.js';
import { PATTERNS } from '../source/games/minesweeper/explain/patterns/step.js';
import {
  generateDrill,
  luckyGuess,
  plainSteps,
  playCells,
  startGame,
} from '../source/games/minesweeper/school/drills/generate.js';
import { decidedBy } from '../source/games/minesweeper/solver/deduction.js';
import { KEY } from '../test/support/keys.js';
import {
  ONE_LINE,
  median,
  medians,
  ms,
  newFolder,
  quantile,
  row,
  runProcess,
  runProgram,
  timed,
  times,
  watchProgram,
} from './measure.js';

const SHAPE = LEVELS.expert;
/** No player answers a drill sooner than this. */
const THINKING_MS = 1000;

/** A stored Expert game, played by one or two numbers until half of it is open, and lost on a provable mine. */
function lostGame(seed: string): object {
  const random = createRandom(seed);
  const game = startGame(SHAPE, random)!;
  const played = [game.view.cells.findIndex((cell) => cell >= 0)];
  for (;;) {
    const steps = plainSteps(game);
    const fatal = game.safeLeft < 190 ? steps.flatMap(({ mines }) => mines).at(0) : undefined;
    if (fatal !== undefined) {
      played.push(fatal);
      break;
    }
    const next = steps.length > 0 ? steps.flatMap(decidedBy) : [luckyGuess(game, random)];
    played.push(...new Set(next.filter((cell) => !game.isMine[cell])));
    playCells(game, next);
  }
  const home = newFolder();
  const board = join(newFolder(), 'board.txt');
  const signs = Array.from(
    game.isMine,
    (mine, cell) => (mine ? '*' : '.') + ((cell + 1) % SHAPE.width ? '' : '\n'),
  );
  writeFileSync(board, signs.join(''));
  const input = played
    .map((cell) => `${makeMove({ ...toPosition(SHAPE, cell), kind: 'reveal' })}\n`)
    .join('');
  runProgram(`mines --board ${board}`, { input, env: { BUSCAMINAS_HOME: home } });
  return JSON.parse(readFileSync(join(home, 'results', readdirSync(join(home, 'results'))[0]), 'utf8'));
}

const games = range(5).map((seed) => lostGame(`${seed}`));

/** The newest game is always the same. The list of results is cached, as after any game, but none has been studied. */
function folderWith(count: number): string {
  const home = newFolder();
  mkdirSync(join(home, 'results'));
  for (const index of range(count)) {
    const result = {
      ...games[index % games.length],
      id: `r${index}`,
      endedAt: Date.now() - 1000 * (index + 1),
    };
    writeFileSync(join(home, 'results', `r${index}.json`), JSON.stringify(result));
  }
  runProgram('history', { env: { BUSCAMINAS_HOME: home } });
  return home;
}

const folders = [0, 1, 1000].map(folderWith);
const train = (home: string) => watchProgram('train --seed a --lang en', { BUSCAMINAS_HOME: home });

// The program is killed before it can keep what it has studied, so every round starts from nothing.
const firstDrill = (home: string) => async () => {
  const program = train(home);
  return program.until('Esc').finally(program.stop);
};
const [node, none, one, many] = await medians(
  11,
  () => timed(() => runProcess(process.execPath, ONE_LINE)),
  ...folders.map(firstDrill),
);
row('The first drill, with no stored game', ms(none), `Node's start, ${ms(node)}`);
row('  from one stored Expert game', `${ms(one)}, ${times(one / none)}`);
row(
  '  with 1,000 of them',
  `${ms(many)}, ${times(many / none)}`,
  'at most 1.1× that with none',
  many <= 1.1 * none,
);

for (const [what, home] of [
  ['The next drill', newFolder()],
  ['  with 1,000 stored games', folders[2]],
]) {
  const program = train(home);
  await program.until('Esc');
  const waits: number[] = [];
  while (waits.length < 9) {
    await program.answer('!');
    await program.answer('!');
    await sleep(THINKING_MS);
    waits.push((await program.answer(KEY.enter)).ms);
  }
  const worst = quantile(waits, 1);
  row(
    what,
    `${ms(median(waits))}, worst ${ms(worst)}`,
    `at most ${ms(node / 2)}, half of Node's start`,
    median(waits) <= node / 2,
  );
  row('  peak memory', `${program.peakMb().toFixed(0)} MB`);
  await program.stop();
}

const dealing = PATTERNS.map((pattern) =>
  range(20).map((seed) => timed(() => generateDrill(pattern, `${seed}`))),
);
const slowest = Math.max(...dealing.map(median));
const worst = Math.max(...dealing.flat());
row(
  `Dealing the slowest pattern, ${PATTERNS[dealing.map(median).indexOf(slowest)]}`,
  `${ms(slowest)}, worst of all ${ms(worst)}`,
  `under ${THINKING_MS} ms, the quickest answer`,
  worst < THINKING_MS,
);
