import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { makeGrid, sizeOf, toPosition } from '../../source/core/grid.js';
import { range } from '../../source/core/lists.js';
import { createRandom, sample } from '../../source/core/random.js';
import { NO_CLICKS } from '../../source/games/minesweeper/engine/buttons.js';
import { rawvfPieces } from '../../source/games/minesweeper/formats/make-rawvf.js';
import { withLock } from '../../source/store/lock.js';
import { makeStored } from '../../source/store/schemas.js';
import { clearedBoard, minesResult } from '../games/minesweeper/records/support.js';
import { KEY } from '../support/keys.js';
import { playInPty } from '../support/play.js';
import { jsonOf, outputOf } from '../support/output.js';
import { newFile, newFolder, run } from '../support/program.js';

const board = clearedBoard('beginner', 'a');
const results = range(620).map((index) => minesResult(board, { elapsedMs: 20_000 - index }));

function longHistory() {
  const home = newFolder();
  mkdirSync(join(home, 'results'));
  for (const result of results) writeFileSync(join(home, 'results', `${result.id}.json`), makeStored(result));
  return home;
}

it('prints a long history as one table, in every form, and only its end with --last', () => {
  const home = longHistory();
  const ids = results.map(({ id }) => id).reverse();
  expect(jsonOf('history', { home }).map(({ id }) => id)).toEqual(ids);
  const [, ...rows] = outputOf('history', { home }).trimEnd().split('\n');
  expect(rows.map((row) => row.split(' ')[0])).toEqual(ids);
  expect(outputOf('history --csv', { home }).match(/\ufeff|\r\n/g)).toHaveLength(1 + 621);
  expect(jsonOf('history --last 3', { home }).map(({ id }) => id)).toEqual(ids.slice(0, 3));
  expect(run('history --last 0', { home })).toMatchObject({ status: 2, stdout: '' });
});

it('shows the record of a long history, read in the background', async () => {
  await playInPty('mines', { home: longHistory() }).waitFor(/19,38 s[^]*620/);
});

it('stops an import from the menu with Esc, and brings the rest the next time', async () => {
  const many = range(5).flatMap((copy) =>
    results.map((result) => ({ ...result, id: `${result.id}${copy}` })),
  );
  const file = newFile(
    makeStored({ format: 'buscaminas-ink', players: [], saves: [], settings: {}, results: many }),
  );
  const home = newFolder();
  const game = playInPty('menu', { home });
  await game.choose('Ajustes', 'Importar');
  await game.choose('Importar', 'Archivo:');
  await game.send(`${file}\r`, /\d+ de 3100/);
  await game.send(KEY.escape, 'Importación detenida');
  const kept = readdirSync(join(home, 'results')).length;
  expect(kept).toBeLessThan(3100);
  expect(jsonOf(`import ${file}`, { home }).results).toBe(3100 - kept);
});

it("leaves a new file's mode to the umask, and an old one's as it was", () => {
  const [folder, umask] = [newFolder(), process.umask(0o027)];
  onTestFinished(() => void process.umask(umask));
  const modeAfter = (args: string) => (
    run(`${args} out`, { cwd: folder }),
    statSync(join(folder, 'out')).mode & 0o777
  );
  expect(modeAfter('export')).toBe(0o640);
  chmodSync(join(folder, 'out'), 0o664);
  expect(modeAfter('history --csv --output')).toBe(0o664);
});

it("waits for another machine's lock, whose process it cannot see", () => {
  const scratch = newFolder();
  const isThere = () => existsSync(join(scratch, '99999999-elsewhere_a.lock'));
  writeFileSync(join(scratch, '99999999-elsewhere_a.lock'), '');
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 500));
  onTestFinished(() => clock.mockRestore());
  expect(withLock(scratch, isThere)).toBe(false);
  expect(now).toBeGreaterThan(3000);
});

it('answers a hint while the judging of an abandoned review would still be going on', async () => {
  const mines = makeGrid(
    { width: 100, height: 100 },
    (row, column) => (row * 37 + column * column * 11 + row * column) % 5 === 1,
  );
  const safe = range(10_000)
    .map((cell) => toPosition(sizeOf(mines), cell))
    .filter(({ row, column }) => !mines[row][column]);
  const moves = sample(safe, 4000, createRandom('a')).map((at, atMs) => ({ kind: 'reveal', ...at, atMs }));
  const text = [
    ...rawvfPieces({
      layout: { mines },
      moves,
      clicks: NO_CLICKS,
      timeMs: 4000,
      safeStart: 'anywhere',
      sparesFlags: true,
    }),
  ].join('');
  const game = playInPty(['replay', newFile(text.replace(/Ink_Moves.*\n/, '')), '--lang', 'en'], {
    columns: 120,
    rows: 40,
  });
  await game.waitFor('Esc');
  await game.send('p', 'practice');
  await game.send('!', '! why');
});
