/** What version 3 of the format stored must open, whole, in every later version. */
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { finish } from '../../source/core/task.js';
import { deletePlayer } from '../../source/store/backup.js';
import { listPlayers } from '../../source/store/players.js';
import { makeStored, parseBackup } from '../../source/store/schemas.js';
import { fixture, newFile, newFolder, readFixture, run, runJson } from '../support/program.js';
import { backupOf, folderAt, importInto } from '../support/records.js';

const LIST = 'Palabra;Pista\nH2O;El agua\n¿Qué hora es?;Para saber la hora\n';
const CHALLENGE = 'bc1-14cEujwWlCRWc44IBJczENAo6OGSAbAL8HW6a8NEAvuLANedbAru6T6eZOOt50A9QnIa';

const marksIn = (home: string) =>
  runJson(`marks --words ${newFile(LIST)}`, { home }).pupils.map(({ name, mark }) => [name, mark]);

let home: string;
beforeEach(() => cpSync(fixture('data-v3'), (home = newFolder()), { recursive: true }));

it('opens an imported replay, and secrets with signs or of seven letters', () => {
  expect(runJson('history --last 1', { home })).toMatchObject([{ imported: true, bbbv: 4 }]);
  expect(run('replay rdnbggnnmxm6', { home }).stdout).toContain('¿Qué hora es?');
  expect(run('replay 7vgm4kmhjv3p', { home }).stdout).toMatch(/planeta/i);
});

it('keeps a pencil mark, the best sprint and the score of a challenge', () => {
  expect(run('resume gpg4s3sp2n4f --player ana', { home }).stdout).toContain(' 1 | ~#');
  expect(run('train --sprint --player ana', { home }).stdout).toContain('7 aciertos');
  expect(run(`play ${CHALLENGE} --player ana`, { home }).stdout).toContain('tú 1, luis 0');
});

it('gives the marks of the keyboard and of the room, here and on another machine', () => {
  const marks = [
    ['Álvaro Muñoz', 9.5],
    ['María del Carmen López', null],
    ['Zoe Ruiz', 4.5],
  ];
  const other = newFolder();
  const { stdout } = run('import -', { home: other, input: run('export -', { home }).stdout });
  expect(stdout).toContain('a la sala. Jugadores: 2; resultados: 2; partidas guardadas: 1.');
  expect([marksIn(home), marksIn(other)]).toEqual([marks, marks]);
});

it("travels whole and once, but for the room's key", () => {
  writeFileSync(join(home, 'room', 'ssh-host-key'), 'a private key');
  const other = folderAt(newFolder());
  const backup = backupOf(folderAt(home));
  expect(makeStored(backup)).not.toContain('a private key');
  importInto(other, backup);
  expect(backupOf(other)).toEqual(backup);
  expect(backup.room?.visitors).toMatchObject([{ values: { theme: 'light' } }]);
  expect(Object.keys(backup.settings)).toEqual(expect.arrayContaining(['classes', 'words.files']));
  expect(importInto(other, backup).room).toEqual({ players: 0, results: 0, saves: 0 });
});

it('refuses a whole export whose room is damaged, and upgrades the room with the rest', () => {
  const backup = backupOf(folderAt(home));
  const damaged = { ...backup, room: { ...backup.room, results: [{ id: '../x' }] } };
  expect(finish(parseBackup(makeStored(damaged)))).toBe('damaged');
  const next = { result: (data) => ({ ...data, score: 1 }), settings: (data) => ({ ...data, values: {} }) };
  expect(finish(parseBackup(makeStored(backup), [{}, {}, next]))).toMatchObject({
    room: { results: [{ score: 1 }, { score: 1 }], visitors: [{ values: {} }] },
  });
});

it('takes everything of a deleted player into their export, and leaves the room alone', () => {
  const folder = folderAt(home);
  const before = backupOf(folder);
  const paths = listPlayers(folder).map((player) => deletePlayer(folder, player));
  expect(backupOf(folder)).toMatchObject({ results: [], saves: [], practice: undefined, room: before.room });
  run(['import', ...paths.map((path) => (path.ok ? path.value : ''))], { home });
  expect(backupOf(folder)).toEqual(before);
});

it('restores a deleted player with their sprint and their challenge, and makes no room', () => {
  const other = newFolder();
  const input = readFixture('data-v3/exports/eva.json');
  expect(runJson('import -', { home: other, input })).toMatchObject({ players: 1, practice: 2 });
  expect(existsSync(join(other, 'room'))).toBe(false);
});
