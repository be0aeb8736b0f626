/** What version 2 of the format stored must open, whole, in every later version. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { fixture, newFolder, run, runJson } from '../support/program.js';
import { backupOf, folderAt, importInto } from '../support/records.js';

let home: string;
beforeEach(() => cpSync(fixture('data-v2'), (home = newFolder()), { recursive: true }));

it('lists its results, and counts the losses that were given up or undone', () => {
  const history = runJson('history', { home }).map(
    ({ game, outcome, gaveUp, points }) => `${game} ${outcome} ${gaveUp} ${points}`,
  );
  expect(history).toEqual([
    'hangman won false 0',
    'wordle won false 0',
    'mines won false 0',
    'mines lost true 0',
    'mines won false 20',
    'mines won false 10',
  ]);
  expect(runJson('records --player ana', { home }).levels).toMatchObject([
    { variant: 'beginner/deep', played: 1, won: 1 },
    { variant: 'beginner/no-guess', played: 4, won: 1, bestWithoutFlags: null },
  ]);
});

it('keeps the time of each move, and the word as it was written', () => {
  const { moves, timeMs } = runJson('replay x67prkp3nnz5', { home });
  expect([moves[0].atMs, moves.at(-1).atMs, timeMs > 0]).toEqual([0, timeMs, true]);
  expect(run('replay x9xhr72bc355', { home }).stdout).toContain('España');
});

it('resumes a long game with the moves of its journal', () => {
  const [{ id, moves }] = runJson('resume', { home });
  expect([moves, run(`resume ${id}`, { home })]).toMatchObject([
    1005,
    { stderr: '', stdout: expect.stringContaining('Minas: 6') },
  ]);
});

it('restores a deleted player with their practice', () => {
  expect(runJson(`import ${join(home, 'exports', 'luis.json')}`, { home })).toMatchObject({
    players: 1,
    results: 1,
    practice: 1,
  });
});

it('travels whole to another machine', () => {
  const other = folderAt(newFolder());
  const backup = backupOf(folderAt(home));
  importInto(other, backup);
  expect(backupOf(other)).toEqual(backup);
  expect(backup).toMatchObject({ lists: [{}], practice: [{}], settings: { 'mines.assists': 'off' } });
});
