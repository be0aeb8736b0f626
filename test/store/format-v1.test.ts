/** What version 1 of the format stored must open, whole, in every later version. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { fixture, newFolder, run, runJson } from '../support/program.js';

let home: string;
beforeEach(() => cpSync(fixture('data-v1'), (home = newFolder()), { recursive: true }));

it('lists its players, results and settings', () => {
  const history = runJson('history', { home }).map(
    ({ game, player, outcome, points, moves }) => `${game} ${player} ${outcome} ${points} ${moves}`,
  );
  expect(history).toMatchInlineSnapshot(`
    [
      "mastermind ana won 83 1",
      "mastermind null lost 0 2",
      "hangman ana won 0 4",
      "wordle ana lost 0 6",
      "wordle Begoña won 0 2",
      "mines ana won 0 27",
      "classic null won 0 5",
    ]
  `);
  expect(runJson('players', { home })).toMatchObject([
    { player: 'Begoña', hasPassword: true },
    { player: 'ana', points: 83 },
  ]);
  expect(runJson('config', { home })).toMatchObject({ theme: 'light', 'keys.flag': 'x' });
});

it('finds a player by nick, and checks their password', () => {
  expect(['secreto\n', 'otra\n'].map((input) => run('--player BEGOÑA', { home, input }).status)).toEqual([
    0, 1,
  ]);
});

it('replays every result to its last move', () => {
  for (const { id, moves } of runJson('history', { home })) {
    expect(run(['replay', id], { home })).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining(`Jugada ${moves} de ${moves}`),
    });
  }
});

it.each([
  ['', 'mines', ' 2 |  #  F'],
  ['', 'wordle', 't i g r e'],
  ['', 'hangman', '_ a _ _ _'],
  ['--player ana', 'mines', ' 1 |  F'],
  ['--player ana', 'mastermind', 'negras: 1, blancas: 1'],
])('resumes the save of "%s" in %s', (player, game, shown) => {
  const { id } = runJson(`resume ${player}`, { home }).find((save) => save.game === game);
  expect(run(`resume ${id} ${player}`, { home })).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining(shown),
  });
});

it('restores a deleted player from their export', () => {
  expect(runJson(`import ${join(home, 'exports', 'luis.json')}`, { home })).toMatchObject({
    players: 1,
    results: 1,
  });
});
