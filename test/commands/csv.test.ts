import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, it } from 'vitest';
import { recordResult } from '../../source/store/matches.js';
import { clearedBoard, minesResult } from '../games/minesweeper/records/support.js';
import { jsonOf, outputOf } from '../support/output.js';
import { newFile, newFolder, run } from '../support/program.js';
import { addPlayer, addResult, folderAt } from '../support/records.js';

const rowsOf = (text: string, delimiter = ';'): Record<string, string>[] =>
  parse(text, { bom: true, columns: true, delimiter });

let home: string;
let list: string;
beforeAll(() => {
  [home, list] = [newFolder(), newFile('palabra;pista\nEspaña;=1+1\n', 'tema.csv')];
  const round = (nick: string, guesses: string) =>
    run(`hangman --words ${list} --rules categories --level normal --player ${nick}`, {
      home,
      input: `\n\n0\n${guesses}\n`,
    });
  round('Lucía', 'z\nx\nEspaña');
  round('Lucía', 'España');
  round('luis', 'z\nEspaña');
  const board = clearedBoard('beginner', 'a');
  recordResult(folderAt(home), minesResult(board, { elapsedMs: 12_345 }));
});

it('gives a list’s rounds with their words and scores, and none for a word played again', () => {
  const rows = rowsOf(outputOf(`history --csv --words ${list}`, { home }));
  expect(rows.map((row) => Object.values(row).slice(0, 5).join())).toEqual([
    'luis,España,ganada,1,45',
    'Lucía,España,ganada,0,0',
    'Lucía,España,ganada,2,40',
  ]);
  expect(rows[1]).toMatchObject({
    Pista: "'=1+1",
    Repetida: 'Sí',
    Fecha: expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
  });
});

it('ranks a list by each pupil’s first go at each word', () => {
  expect(jsonOf(`ranking --words ${list}`, { home })).toEqual([
    { position: 1, player: 'luis', points: 45, won: 1, played: 1, misses: 1 },
    { position: 2, player: 'Lucía', points: 40, won: 1, played: 1, misses: 2 },
  ]);
});

it.each([
  ['', ';', 'Segundos', '12,345'],
  ['--lang en', ',', 'Seconds', '12.345'],
  ['--separator ,', ',', 'Segundos', '12.345'],
])(
  'writes "%s" with %s, its decimal sign, a mark of UTF-8 and Windows lines',
  (flags, delimiter, heading, time) => {
    const stdout = outputOf(`history --csv --game mines ${flags}`, { home });
    expect(stdout).toMatch(/^\ufeff[^\n]*\r\n[^\n]*\r\n$/);
    expect(rowsOf(stdout, delimiter)[0][heading]).toBe(time);
  },
);

it('keeps nicks as text, whichever separator splits them', () => {
  const own = newFolder();
  const nicks = {
    '=1+1': "'=1+1",
    '@ana': "'@ana",
    '-ana': "'-ana",
    '007': "'007",
    '1/2': "'1/2",
    'Julio-2': "'Julio-2",
    '3 mar': "'3 mar",
    TRUE: "'TRUE",
    Julio: 'Julio',
    'a,=1+1,': 'a, =1+1,',
    'a;"b"': 'a;"b"',
  };
  for (const nick of Object.keys(nicks)) addResult(own, { player: addPlayer(own, nick).id, score: 1 });
  const written = rowsOf(outputOf('ranking --csv', { home: own })).map(({ Jugador }) => Jugador);
  expect(written.sort()).toEqual(Object.values(nicks).sort());
});

it('takes a file named .csv for a table', () => {
  const path = join(newFolder(), 'notas.csv');
  outputOf(`history --output ${path}`, { home });
  expect(rowsOf(readFileSync(path, 'utf8'))).toHaveLength(4);
});

it.each([
  ['export r.csv', 'history --csv'],
  ['history --output r.xlsx', '.csv'],
  ['history --csv --json', '--json'],
  ['ranking --separator ;', '--csv'],
  ['ranking --game mines --words r.txt', 'no usa listas'],
])('refuses %s, and writes nothing', (args, cause) => {
  const cwd = newFolder();
  expect(run(args, { home, cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(['r.csv', 'r.xlsx'].some((name) => existsSync(join(cwd, name)))).toBe(false);
});
