import { mkdirSync, readFileSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { parseRecording } from '../../source/games/minesweeper/formats/recording.js';
import { parseMoment } from '../../source/games/minesweeper/formats/replay/tape.js';
import { restoreRecording } from '../../source/games/minesweeper/formats/stored.js';
import { importer } from '../../source/games/minesweeper/play/importer.js';
import { records } from '../../source/games/minesweeper/play/records.js';
import { openOwnGames } from '../../source/games/minesweeper/school/flow/own-games.js';
import { WRITERS, avf, click, rawvf } from '../games/minesweeper/formats/replay-files.js';
import { minesOf } from '../support/boards.js';
import { play } from '../support/play.js';
import { jsonOf, outputOf } from '../support/output.js';
import { fixture, newFile, newFolder, run } from '../support/program.js';
import { folderAt } from '../support/records.js';

const mines = minesOf('*.*.*', '.....', '.....');
const opening = click(0, 'l', 2, 0);
const won = (ms: number) => ({
  mines,
  events: [...opening, ...click(500, 'l', 0, 1), ...click(ms, 'l', 0, 3)],
});
const LOST = { mines, events: [...opening, ...click(700, 'l', 0, 0)] };

function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = newFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

it('takes each game of a folder once, in whatever format, and names what it skips', () => {
  const home = newFolder();
  const folder = folderOf({
    ...Object.fromEntries(Object.entries(WRITERS).map(([name, write]) => [`same/${name}`, write(won(900))])),
    'a/b/lost.avf': avf(LOST),
    'cut.avf': avf(LOST).subarray(0, 90),
    'notes.txt': 'hola',
    '.DS_Store': 'hidden',
  });
  symlinkSync(folder, join(folder, 'a', 'loop'), 'junction');
  expect(jsonOf(`import ${folder} --player ana`, { home })).toMatchObject({
    replays: 2,
    skipped: [
      { path: join(folder, 'cut.avf'), reason: expect.stringContaining('cortada') },
      { path: join(folder, 'notes.txt'), reason: expect.stringContaining('ninguna repetición') },
    ],
  });
  expect(jsonOf(`import ${folder} --player ana`, { home }).replays).toBe(0);
  expect(jsonOf('history', { home })).toMatchObject([
    { imported: true, player: 'ana', outcome: 'won', points: 0, elapsedMs: 900, bbbv: 3 },
    { imported: true, outcome: 'lost', endedAt: new Date(2020, 0, 1, 10, 0, 0, 700).toISOString() },
  ]);
  expect(jsonOf('ranking', { home })).toEqual([]);
  expect(outputOf('stats --player ana', { home })).toMatch(/5×3 con 3, importada .* 0,9 s/);
});

it('writes a long folder in batches, charts it apart, and leaves nothing half written', () => {
  const home = newFolder();
  const files = Array.from({ length: 140 }, (_, index) => [`${index}`, avf(won(900 + 10 * (index % 135)))]);
  const folder = folderOf(Object.fromEntries(files));
  expect(outputOf(['import', folder], { home })).toMatch(/135 repeticiones añadidas[^]*5 repeticiones ya/);
  expect(readdirSync(join(home, 'tmp'))).toEqual([]);
  expect(jsonOf('records', { home }).levels).toMatchObject([{ variant: '5x3x3/imported', won: 135 }]);
});

it('says so if the results cannot be written', () => {
  const home = folderOf({ results: 'a file in the place of the folder' });
  expect(run(['import', newFile(avf(LOST))], { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No se ha podido importar todo'),
  });
});

it('keeps a game as its file has it, though a zero there spares a flag', () => {
  const spared = [...click(0, 'r', 2, 2), ...opening, ...click(300, 'r', 2, 2), ...click(600, 'l', 2, 2)];
  const bytes = avf({ mines, events: spared });
  const [replayed, recording] = [importer.read(bytes, 'en'), parseRecording(bytes)];
  if (!replayed.ok || !recording.ok) throw new Error('Unread');
  const stored = JSON.parse(JSON.stringify(replayed.value.progress));
  expect(restoreRecording(stored)).toEqual(recording.value);
  expect(records.figuresOf(stored)).toEqual(replayed.value.figures);
  expect(replayed.value.status).toBe('playing');
});

it('takes exports and replays together, and a game once across machines', () => {
  const [here, there] = [newFolder(), newFolder()];
  const file = newFile(rawvf(won(900)));
  utimesSync(file, 1_500_000_000, 1_500_000_000);
  outputOf(['import', file], { home: there });
  const exported = newFile(outputOf('export', { home: there }));
  expect(readFileSync(exported, 'utf8')).toContain('"endedAt":1500000000000');
  utimesSync(file, 1_600_000_000, 1_600_000_000);
  const luis = fixture('data-v2/exports/luis.json');
  expect(jsonOf(`import ${file} ${luis}`, { home: here })).toMatchObject({
    players: 1,
    replays: 1,
  });
  expect(jsonOf(`import ${exported}`, { home: here }).results).toBe(0);
  expect(jsonOf('history', { home: here }).filter((each: object) => 'imported' in each)).toHaveLength(1);
});

it('knows a game that was played here', () => {
  const home = newFolder();
  outputOf(['mines', '--board', newFile('*.*.*\n.....\n.....\n')], { home, input: '3 1\n1 2\n1 1\n' });
  const input = outputOf('replay --to rawvf', { home });
  expect(run('import -', { home, input }).stdout).toContain('1 repetición ya estaba');
});

it('stores nothing if a path is mistyped, and fails if no named file is of use', () => {
  const home = newFolder();
  expect(run(['import', newFile(avf(LOST)), 'nowhere'], { home }).status).toBe(1);
  expect(run(['import', newFile('hola'), newFile('{')], { home })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/ninguna repetición.*\n.*No es una exportación.*\nNo se ha importado nada/),
  });
  expect(jsonOf('history', { home })).toEqual([]);
});

it('imports a folder from the menu, for the drills to learn from', async () => {
  const home = newFolder();
  const game = play('menu', { home });
  await game.choose('Ajustes', 'Importar');
  await game.choose('Importar', 'Archivo');
  await game.send(`${folderOf({ one: avf(LOST), two: avf(won(900)) })}\r`, '2 repeticiones añadidas');
  const own = openOwnGames({ folder: folderAt(home), onExit: () => () => undefined }, null);
  expect([own.unstudied(10), own.losses(10).length]).toEqual([2, 1]);
});

it.each([
  ['17.4.2018.19:45:57:5503', new Date(2018, 3, 17, 19, 45, 57).getTime()],
  ['2021-10-16T16:06:24', new Date(2021, 9, 16, 16, 6, 24).getTime()],
  ['1723313188', 1_723_313_188_000],
  ['1723313188971', 1_723_313_188_971],
  ['1723313188971031', 1_723_313_188_971],
  ['31.2.2018.19:45:57', undefined],
  ['W30H8M30', undefined],
])('reads the date %s', (text, moment) => expect(parseMoment(text)).toBe(moment));
