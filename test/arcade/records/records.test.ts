import { describe, expect, it } from 'vitest';
import { checkNick, checkPassword, nickKey } from '../../../source/store/player.js';
import { bestTimes, ranking } from '../../../source/arcade/records/rankings.js';
import { RANKS, outranks, standings } from '../../../source/arcade/records/ranks.js';
import { pointsOf, summarize } from '../../../source/store/results.js';
import { statistics } from '../../../source/arcade/records/statistics.js';
import { makeResult } from '../../support/records.js';

const players = ['a', 'b', 'c', 'd'].map((id) => ({
  id,
  nick: id + id,
  password: null,
  createdAt: 0,
  updatedAt: 0,
}));
const result = (fields) => summarize(makeResult(fields));
const scores = (...pairs: [string | null, number][]) =>
  pairs.map(([player, score]) => result({ player, score }));

describe('nicks and passwords', () => {
  it.each([
    ['Begoña', 'Begoña'],
    [' Begon\u0303a  R ', 'Begoña R'],
    ['../../x', '../../x'],
    ['日本', '日本'],
    ['x'.repeat(15), 'x'.repeat(15)],
  ])('takes %j', (typed, nick) => expect(checkNick(typed)).toEqual({ ok: true, value: nick }));

  it.each([
    ['x', 'nickLength'],
    ['x'.repeat(16), 'nickLength'],
    ['   ', 'nickLength'],
    ['a\u001Bb', 'nickCharacters'],
    ['a\u202eb', 'nickCharacters'],
    ['a\u200bb', 'nickCharacters'],
  ])('refuses %j', (typed, error) => expect(checkNick(typed)).toEqual({ ok: false, error }));

  it('ignores case and Unicode form, but not letters', () => {
    expect(new Set(['Begoña', 'BEGON\u0303A', 'ｂegoña'].map(nickKey)).size).toBe(1);
    expect(nickKey('Begona')).not.toBe(nickKey('Begoña'));
  });

  it('takes passwords of 5 to 10 characters', () => {
    expect([4, 5, 10, 11].map((length) => checkPassword('ñ'.repeat(length)).ok)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

it('gives no points to guests, nor for assisted or chosen games', () => {
  const points = [{}, { player: null }, { hints: 1 }, { undos: 1 }, { chosen: true }].map((fields) =>
    pointsOf(result({ player: 'a', score: 9, ...fields })),
  );
  expect(points).toEqual([9, 0, 0, 0, 0]);
});

it('ranks descending, with equal points sharing a position and no guests', () => {
  const rows = ranking(players, scores(['a', 5], ['b', 9], ['c', 4], ['c', 5], [null, 99], ['gone', 99]));
  expect(rows.map(({ position, player, points }) => [position, player.id, points])).toEqual([
    [1, 'b', 9],
    [1, 'c', 9],
    [3, 'a', 5],
  ]);
});

it("keeps each player's best fair time for each level and deal", () => {
  const win = (player, variant, elapsedMs, fields = {}) => result({ player, variant, elapsedMs, ...fields });
  const times = bestTimes(players, [
    win('a', 'x', 9),
    win('a', 'x', 7),
    win('b', 'x', 8),
    win('b', 'y', 20),
    win('c', 'x', 1, { hints: 1 }),
    win('c', 'x', 1, { outcome: 'lost' }),
  ]);
  expect(times.map((time) => [time.variant, time.position, time.player.id, time.result.elapsedMs])).toEqual([
    ['x', 1, 'a', 7],
    ['x', 2, 'b', 8],
    ['y', 1, 'b', 20],
  ]);
});

describe('ranks', () => {
  const results = [
    ...scores(['a', 999], ['b', 1000], ['a', 5000], ['c', 500], ['d', 499]),
    result({ player: 'd', game: 'mines', score: 9000 }),
  ];
  const ranksOf = (existing) =>
    [...standings(existing, results, 'mastermind').values()].map(({ rank }) => rank);

  it('has one Maestro, the first to reach 1,000 Mastermind points', () => {
    expect(ranksOf(players)).toEqual(['SuperUsuario', 'Maestro', 'SuperUsuario', 'Novato']);
  });

  it('passes the title on when the Maestro is deleted', () => {
    expect(ranksOf(players.filter(({ id }) => id !== 'b'))).toEqual(['Maestro', 'SuperUsuario', 'Novato']);
  });

  it('lets a rank delete only those below it', () => {
    expect(RANKS.map((actor) => RANKS.filter((target) => outranks(actor, target)))).toEqual([
      [],
      ['Novato'],
      ['Novato', 'SuperUsuario'],
    ]);
  });
});

it('counts streaks of wins and of dailies', () => {
  const days = [
    ['02-25', 'won'],
    ['02-26', 'won'],
    ['02-27', 'lost'],
    ['02-28', 'won'],
    ['03-01', 'won'],
    ['03-02', 'won'],
  ];
  const results = days.map(([day, outcome]) => result({ daily: `2026-${day}`, outcome }));
  expect(statistics(results, '2026-03-03')).toMatchObject({
    played: 6,
    won: 5,
    streak: 3,
    bestStreak: 3,
    dailyStreak: 3,
  });
  expect(statistics(results, '2026-03-04').dailyStreak).toBe(0);
});
