import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Performance } from '../../../source/arcade/contract.js';
import { placings } from '../../../source/arcade/room/rounds.js';
import { GAMES } from '../../../source/games/list.js';

import { restoreMines } from '../../../source/games/minesweeper/mines/stored.js';
import { listSaves } from '../../../source/store/matches.js';
import { KEY } from '../../support/keys.js';
import { folderAt } from '../../support/records.js';
import { lobbyOf } from './support.js';

const savesIn = (home: string) => listSaves(folderAt(join(home, 'room')));

/** Makes every round of a game deal one puzzle: that of a secret, or else a seeded one. */
async function fixPuzzle(game: string, secret?: string) {
  const contest = await GAMES.find(({ command }) => command.name === game)!.contest!();
  const made = secret ? await contest.setter!.make(secret, undefined, 'es') : undefined;
  const puzzle = made?.ok ? made.value : await contest.deal('beginner', 'a', 'es');
  const deal = vi.spyOn(contest, 'deal').mockResolvedValue(puzzle);
  onTestFinished(() => deal.mockRestore());
}

/** Ana starts a round for herself and Bob, which the host only watches. */
async function roundOf(variant: string) {
  const room = await lobbyOf();
  await room.host.send('m', /Anfitrión +mira/);
  const [ana, bob] = [await room.enter('Ana'), await room.enter('Bob')];
  await ana.send(KEY.enter, 'Nueva ronda');
  await ana.choose(variant, 'Ronda 1');
  await bob.waitFor(/Ronda 1[^]*██/);
  room.host.pass(3000);
  await Promise.all([ana.waitFor('· ronda'), bob.waitFor('· ronda')]);
  return { ...room, ana, bob };
}

describe.each([
  {
    game: 'wordle',
    variant: 'Estándar',
    secret: 'tigre',
    wrong: 'nieve\r',
    right: 'tigre\r',
    shown: /tigre|nieve|T +I +G/i,
  },
  {
    game: 'hangman',
    variant: 'Categorías, Normal',
    secret: 'tigre',
    wrong: 'z',
    right: 'tigre',
    shown: /tigre|T +I +G/i,
  },
  {
    game: 'mastermind',
    variant: '4×6, 10 intentos',
    secret: '2345',
    wrong: '1111\r',
    right: '2345\r',
    shown: /2 *3 *4 *5/,
  },
])('a round of $game', ({ game, variant, secret, wrong, right, shown }) => {
  it('shows the standings and no secret, then a podium, a review and another round', async () => {
    await fixPuzzle(game, secret);
    const { host, ana, bob, enter } = await roundOf(variant);
    const late = await enter('Eva');
    await late.waitFor('Jugarás en la siguiente ronda');
    await ana.send(right, 'quedan');
    await bob.waitFor(/1 Ana \d.* s.*2 Bob.*quedan/);
    await host.waitFor(/1 +Ana.* s/);
    for (const { screen } of [host, bob, late]) expect(screen()).not.toMatch(shown);

    await bob.send(wrong + right, /2 Bob \d.* s/);
    await host.waitFor(/2 +Bob.* s/);
    host.pass(2500);
    await late.waitFor(/gana Ana[^]*Ana.*\+2 +total 2[^]*Bob.*\+1 +total 1[^]*Eva +mira/);
    await bob.waitFor('v revisar');
    await late.send(KEY.enter);
    await bob.send('v', /Jugada \d+ de/);

    await ana.waitFor('otra ronda');
    expect(ana.screen()).toContain('Ronda 1');
    host.pass(1500);
    await ana.send(KEY.enter, 'Ronda 2');
    await Promise.all([bob.waitFor('Ronda 2'), late.waitFor(/Ronda 2[^]*██/)]);
  });
});

it('deals one board, charges ten seconds for a mine, and waits for nobody who has left', async () => {
  await fixPuzzle('mines');
  const { home, host, ana, bob } = await roundOf('Principiante');
  const hidden = (visitor) => visitor.lines().slice(2, -3).join('\n');
  expect(hidden(ana)).toBe(hidden(bob));

  await bob.send(KEY.escape, 'El reloj sigue corriendo');
  await bob.choose('Dejar esta ronda', /Bob.*se fue/);

  await ana.send(':f 1 1\r:f 1 1\r', () => savesIn(home)[0]?.moves.length === 3);
  const { mines } = restoreMines(savesIn(home)[0])!.puzzle.layout!;
  const cells = mines.flatMap((row, y) =>
    row.map((isMine, x) => ({ isMine, x, y, keys: `:${y + 1} ${x + 1}\r` })),
  );
  await ana.send(cells.find(({ isMine }) => isMine)!.keys, 'te cuesta 10 segundos');
  await host.waitFor(/Ana.*1 mina/);
  for (const { isMine, x, y, keys } of cells) {
    const [save] = savesIn(home);
    if (!save || isMine || restoreMines(save)!.field.board[y][x] !== '#') continue;
    // Keys beyond a rate are dropped.
    host.pass(200);
    await ana.send(keys, () => savesIn(home)[0]?.moves.length !== save.moves.length);
  }
  await host.waitFor(/1 +Ana.* [12]\d,\d s +1 mina/);
  host.pass(2500);
  await bob.waitFor(/gana Ana[^]*Bob +se fue/);
});

it('leaves each move of a round saved when the room is stopped', async () => {
  await fixPuzzle('wordle', 'tigre');
  const { home, host, ana } = await roundOf('Estándar');
  await ana.send('nieve\r', 'Intento 2 de 6');
  expect(savesIn(home)).toMatchObject([{ moves: ['nieve'] }]);
  await host.send(KEY.ctrlC);
  await ana.waitFor('La sala se ha cerrado');

  const back = await (await lobbyOf('serve', { home })).enter('Ana');
  await back.send(KEY.escape, 'Continuar');
  await back.choose('Continuar', 'Intento 2 de 6');
});

it('ends a round for one who is still playing when its time runs out', async () => {
  await fixPuzzle('wordle', 'tigre');
  const { home, host, ana, bob } = await roundOf('Estándar');
  await bob.send('nieve\r', 'Intento 2 de 6');
  await ana.send('tigre\r', 'quedan');
  host.pass(90_000);
  await bob.waitFor(/gana Ana[^]*Bob.*\+0/);
  expect(savesIn(home)).toEqual([]);
});

it('places the solved by their measure and the rest by how far they got, and lets equals share a place', () => {
  const runners = (
    [
      { status: 'playing', share: 0.9, tries: 0, timeMs: 1 },
      { status: 'won', share: 1, tries: 3, timeMs: 10 },
      { status: 'won', share: 1, tries: 2, timeMs: 20 },
      { status: 'won', share: 1, tries: 2, timeMs: 20 },
      { status: 'lost', share: 0.2, tries: 6, timeMs: 1 },
    ] as Performance[]
  ).map((performance, index) => ({ performance, index }));
  const table = (ranksBy: string) =>
    placings({ runners, contest: { ranksBy } }).map(({ runner, place, points }) => [
      runner.index,
      place,
      points,
    ]);
  expect(table('time')).toEqual([
    [1, 1, 5],
    [2, 2, 4],
    [3, 2, 4],
    [0, 4, 0],
    [4, 5, 0],
  ]);
  expect(table('tries')).toEqual([
    [2, 1, 5],
    [3, 1, 5],
    [1, 3, 3],
    [0, 4, 0],
    [4, 5, 0],
  ]);
});
