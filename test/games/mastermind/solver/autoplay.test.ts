import { expect, it, vi } from 'vitest';
import { type Code, type Config, DEFAULT_CONFIG } from '../../../../source/games/mastermind/engine/rules.js';
import { advise } from '../../../../source/games/mastermind/solver/advise.js';
import { autoplay } from '../../../../source/games/mastermind/solver/autoplay.js';
import { configOf, everyCode, rowsFor } from '../support.js';

function expectAdvised(config: Config, [secret, guesses]: [Code, Code[]]): void {
  expect(guesses.at(-1)).toBe(secret);
  guesses.forEach((guess, index) => {
    expect(advise(config, rowsFor(secret, guesses.slice(0, index)))).toMatchObject({ value: { guess } });
  });
}

it('plays the book against every secret of 4 × 6 in 5,626 guesses, never more than 5', () => {
  const onProgress = vi.fn();
  const { plays, ...totals } = autoplay(DEFAULT_CONFIG, { onProgress });
  expect(totals).toEqual({ games: 1296, guesses: 5626, worst: 5, sampled: false });
  expect(Object.keys(plays).sort()).toEqual(everyCode(DEFAULT_CONFIG));
  expect(Object.values(plays).flat()).toHaveLength(5626);
  expect(onProgress).toHaveBeenLastCalledWith(1296, 1296);
});

it('wins them all with only five tries', () => {
  expect(autoplay({ ...DEFAULT_CONFIG, tries: 5 })).toMatchObject({ guesses: 5626, worst: 5 });
});

it.each([configOf(3, 2), configOf(3, 3, false), configOf(4, 7, false), configOf(7, 3)])(
  'makes the same guesses as the coach at %j',
  (config) => {
    const { plays } = autoplay(config);
    expect(Object.keys(plays).sort()).toEqual(everyCode(config));
    for (const play of Object.entries(plays).slice(-6)) expectAdvised(config, play);
  },
);

it('plays a seeded sample where there are over 100,000 secrets', () => {
  const config = configOf(6, 7);
  const result = autoplay(config, { seed: 'a', sampleSize: 3 });
  expect(result).toMatchObject({ games: 3, sampled: true });
  for (const play of Object.entries(result.plays)) expectAdvised(config, play);
  expect(autoplay(config, { seed: 'a', sampleSize: 3 })).toEqual(result);
  expect(autoplay(config, { seed: 'b', sampleSize: 3 }).plays).not.toEqual(result.plays);
});
