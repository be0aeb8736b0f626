import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { jsonOf, outputOf } from '../../../support/output.js';
import { fixture, newFile, newFolder, run, runJson } from '../../../support/program.js';
import { avf, click } from '../formats/replay-files.js';
import { makeRawvf } from '../formats/support.js';
import { LOST } from './support.js';

const events = [
  ...click(0, 'l', 2, 0),
  ...click(400, 'r', 0, 2),
  ...click(500, 'l', 2, 0),
  ...click(2310, 'l', 0, 0),
];
const file = (player?: string) => newFile(avf({ mines: LOST.layout.mines, events, player }));

const REPORT = {
  width: 5,
  height: 3,
  mines: 3,
  outcome: 'lost',
  timeMs: 2310,
  bbbv: 3,
  solvedBbbv: 1,
  zini: 3,
  par: 3,
  estimatedMs: 6930,
  clicks: { left: 3, right: 1, double: 0 },
  moves: [
    { kind: 'reveal', cell: [3, 1], atMs: 0, verdict: 'certain', risk: 0 },
    { kind: 'flag', cell: [1, 3], atMs: 400, verdict: null, risk: null },
    { kind: 'reveal', cell: [1, 1], atMs: 2310, verdict: 'needless', risk: 1 },
  ],
};

it('gives a file as JSON, and the same after a trip through RAWVF', () => {
  const output = join(newFolder(), 'game');
  expect(jsonOf(`replay ${file()}`)).toEqual(REPORT);
  expect(run(`replay ${file()} --to rawvf --output ${output}`)).toMatchObject({ status: 0, stdout: '' });
  expect(runJson('replay -', { input: readFileSync(output) })).toEqual(REPORT);
});

it('prints a file through a pipe, with its name made safe, and keeps it out of the history', () => {
  const home = newFolder();
  const stdout = outputOf(`replay ${file('A\x1b[2Jna')} --lang en`, { home });
  expect(stdout).toMatch(/Played by A\?\[2Jna\.\n1 needless risk \(move 3\)[^]*Move 3 of 3[^]*was avoidable/);
  expect(jsonOf('history', { home })).toEqual([]);
});

it('gives a game that was stored without times, which keeps none in RAWVF', () => {
  const home = newFolder();
  cpSync(fixture('data-v1'), home, { recursive: true });
  const report = jsonOf('replay mps9jvvwstr7', { home });
  expect(report).toMatchObject({ outcome: 'won', timeMs: 118, bbbv: 12, solvedBbbv: 12 });
  expect(report.moves.map(({ atMs }: { atMs: null }) => atMs)).toEqual(Array(27).fill(null));
  expect(runJson('replay -', { input: outputOf('replay mps9jvvwstr7 --to rawvf', { home }) })).toEqual(
    report,
  );
});

it.each([
  [() => `${file()} --to avf`, 2, 'rawvf'],
  [() => `${file()} --output out`, 2, '--json'],
  [() => newFile('*.\n..\n'), 1, 'mines --board'],
  [() => newFile(makeRawvf(LOST).slice(0, -30)), 1, 'cut short'],
])('refuses command %# with its cause', (args, status, cause) => {
  expect(run(`replay ${args()} --lang en`)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
