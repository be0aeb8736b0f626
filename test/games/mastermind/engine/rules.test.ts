import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  DEFAULT_CONFIG,
  checkConfig,
  countCodes,
  dailyCode,
  markGuess,
  parseCode,
  statusOf,
  winPoints,
} from '../../../../source/games/mastermind/engine/rules.js';
import { SMALL, configOf, everyCode, games, row } from '../support.js';

describe('checkConfig', () => {
  it.each([
    [{ pegs: 2 }, { key: 'pegsOutOfRange', least: 3, most: 8 }],
    [{ pegs: 4.5 }, { key: 'pegsOutOfRange', least: 3, most: 8 }],
    [{ colors: 11 }, { key: 'colorsOutOfRange', least: 2, most: 10 }],
    [{ tries: NaN }, { key: 'triesOutOfRange', least: 4, most: 20 }],
    [
      { colors: 3, repeats: false },
      { key: 'tooFewColors', pegs: 4, colors: 3 },
    ],
  ])('refuses %j', (change, error) => {
    expect(checkConfig({ ...DEFAULT_CONFIG, ...change })).toEqual({ ok: false, error });
  });

  it('accepts the extremes', () => {
    for (const config of [configOf(3, 2), configOf(8, 10), configOf(8, 8, false)]) {
      expect(checkConfig(config).ok).toBe(true);
    }
  });
});

describe('parseCode', () => {
  it.each(['1123', '1 1 2 3', ' 1,1, 2,3\t'])('reads %j', (text) => {
    expect(parseCode(text, DEFAULT_CONFIG)).toEqual({ ok: true, value: '1123' });
  });

  it.each([
    ['', { key: 'wrongLength', pegs: 4, length: 0 }],
    ['12345', { key: 'wrongLength', pegs: 4, length: 5 }],
    ['12\x1b4', { key: 'notDigits' }],
    ['1237', { key: 'colorNotInPlay', digit: '7', colors: 6 }],
    ['1230', { key: 'colorNotInPlay', digit: '0', colors: 6 }],
    ['1232', { key: 'repeatedColor', digit: '2' }],
  ])('refuses %j', (text, error) => {
    expect(parseCode(text, configOf(4, 6, false))).toEqual({ ok: false, error });
  });

  it('accepts every random code', () => {
    const configs = [...SMALL, configOf(8, 10, false)];
    fc.assert(fc.property(games(configs, 0), ({ config, secret }) => parseCode(secret, config).ok));
  });
});

describe('markGuess', () => {
  it('counts a peg of the secret once', () => {
    expect(markGuess('1234', '1111')).toEqual({ black: 1, white: 0 });
  });

  it('splits the 1,296 secrets by 1122 as is known', () => {
    const counts: Record<string, number> = {};
    for (const secret of everyCode(DEFAULT_CONFIG)) {
      const { black, white } = markGuess(secret, '1122');
      counts[`${black},${white}`] = (counts[`${black},${white}`] ?? 0) + 1;
    }
    expect(counts).toEqual({
      ...{ '0,0': 256, '0,1': 256, '0,2': 96, '0,3': 16, '0,4': 1, '1,0': 256, '1,1': 208, '1,2': 36 },
      ...{ '2,0': 114, '2,1': 32, '2,2': 4, '3,0': 20, '4,0': 1 },
    });
  });
});

it('counts the codes', () => {
  for (const config of SMALL) expect(countCodes(config)).toBe(everyCode(config).length);
});

it('lets the last try win', () => {
  const misses = Array.from({ length: 9 }, () => row('1111', 0, 0));
  expect(statusOf(DEFAULT_CONFIG, [])).toBe('playing');
  expect(statusOf(DEFAULT_CONFIG, misses)).toBe('playing');
  expect(statusOf(DEFAULT_CONFIG, [...misses, row('2222', 4, 0)])).toBe('won');
  expect(statusOf(DEFAULT_CONFIG, [...misses, row('2222', 3, 0)])).toBe('lost');
});

it('never changes a daily code', () => {
  expect(['2026-01-01', '2026-12-25', '2028-02-29'].map(dailyCode)).toMatchInlineSnapshot(`
    [
      "2352",
      "2631",
      "1536",
    ]
  `);
});

describe('winPoints', () => {
  it('gives 50 for an ordinary win, and more for fewer guesses', () => {
    expect([1, 4, 5, 6, 10].map((guesses) => winPoints(DEFAULT_CONFIG, guesses))).toEqual([
      83, 56, 50, 45, 33,
    ]);
  });

  it('gives next to nothing for a trivial configuration', () => {
    expect(winPoints({ ...configOf(3, 2), tries: 4 }, 1)).toBe(1);
    expect(winPoints(configOf(3, 3, false), 1)).toBe(1);
  });

  it('never gives less for more codes or fewer tries', () => {
    const configs = [3, 4, 5, 6, 7, 8]
      .flatMap((pegs) =>
        [2, 3, 4, 6, 8, 10].flatMap((colors) => [configOf(pegs, colors), configOf(pegs, colors, false)]),
      )
      .filter((config) => checkConfig(config).ok)
      .sort((one, other) => countCodes(one) - countCodes(other));
    const points = configs.map((config) => winPoints(config, 4));
    expect(points).toEqual(points.toSorted((one, other) => one - other));
    expect(winPoints({ ...DEFAULT_CONFIG, tries: 6 }, 5)).toBeGreaterThan(50);
  });
});
