import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeStored } from '../source/store/schemas.js';
import { range } from '../source/core/lists.js';
import { createRandom } from '../source/core/random.js';
import { clearedBoard, minesResult } from '../test/games/minesweeper/records/support.js';
import { KEY } from '../test/support/keys.js';
import { openPty } from '../test/support/pty.js';
import { addPlayer } from '../test/support/records.js';
import { PROGRAM, medians, ms, newFolder, row, runProgram, timed, times } from './measure.js';

const LEVELS = ['beginner', 'intermediate', 'expert'] as const;
const boards = range(30).map((index) => clearedBoard(LEVELS[index % 3], `${index}`));

/** One player's games at three levels, of which they win two in three. */
function folderWith(count: number): { BUSCAMINAS_HOME: string } {
  const [home, random] = [newFolder(), createRandom('records')];
  const player = addPlayer(home, 'ana').id;
  mkdirSync(join(home, 'results'));
  for (const index of range(count)) {
    const outcome = random.below(3) > 0 ? 'won' : 'lost';
    const result = minesResult(boards[index % 30], {
      player,
      outcome,
      elapsedMs: 9000 + random.below(90_000),
    });
    writeFileSync(join(home, 'results', `${result.id}.json`), makeStored(result));
  }
  return { BUSCAMINAS_HOME: home };
}

const command = (env: object) => () => timed(() => runProgram('records --player ana', { env }));

/** The launch to the home page, and then Enter to the page. Moving the cursor in between is not counted. */
const page = (env: Record<string, string>, wanted: string) => async () => {
  const launched = performance.now();
  const game = openPty(process.execPath, [PROGRAM, 'menu', '--player', 'ana'], { env });
  await game.waitFor(/›[^]*Tu progreso[^]*Esc/);
  const toHome = performance.now() - launched;
  while (!game.selected().includes('Tu progreso')) {
    const before = game.screen();
    await game.send(KEY.down, () => game.screen() !== before);
  }
  const pressed = performance.now();
  await game.send(KEY.enter, wanted);
  const toPage = performance.now() - pressed;
  game.pty.kill('SIGKILL');
  return toHome + toPage;
};

const [none, many] = [0, 10_000].map(folderWith);
row('records of 10,000, building the caches', ms(command(many)()));
const cases = {
  'records of 10,000, printed': [command(none), command(many)],
  'the progress page of 10,000, from the launch': [page(none, 'peldaños'), page(many, 'Peldaño')],
};
for (const [what, measures] of Object.entries(cases)) {
  const [empty, full] = await medians(11, ...measures);
  row(what, `${ms(full)}, ${times(full / empty)}`, `at most 3× with none, ${ms(empty)}`, full <= 3 * empty);
}
