import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extendSchedule, isCurrent } from '../../../../scripts/words/schedule.js';
import { dayFromNumber, dayNumber } from '../../../../source/core/calendar.js';
import { LANGUAGES, type Language } from '../../../../source/core/language.js';
import { range } from '../../../../source/core/lists.js';
import { fold } from '../../../../source/core/text.js';
import { dailyWord } from '../../../../source/games/wordle/engine/secrets.js';
import { loadWordleWords } from '../../../../source/games/words/dictionaries.js';

/** One fingerprint an era. Add to these when a list is mended; never change one. */
const ERAS = { es: ['b0b2613b5fedfd89'], en: ['b004753d2f27829a'] };

const days = (from: string, count: number) =>
  range(count).map((offset) => dayFromNumber(dayNumber(from) + offset));

test.each<[Language, string, string]>([
  ['es', '1969-12-31', 'cifra'],
  ['es', '2025-12-31', 'fuego'],
  ['es', '2026-01-01', 'rehén'],
  ['es', '2026-12-25', 'rural'],
  ['en', '1969-12-31', 'pitch'],
  ['en', '2025-12-31', 'brace'],
  ['en', '2026-01-01', 'drain'],
  ['en', '2026-12-25', 'young'],
])('the %s word of %s is %s', async (language, day, word) => {
  expect(dailyWord(day, (await loadWordleWords(language)).schedule)).toBe(word);
});

test.each(LANGUAGES)('the %s schedule is frozen, and ends with the answers of today', async (language) => {
  const { schedule, answers, guesses } = await loadWordleWords(language);
  const prints = schedule.map((era) =>
    createHash('sha256').update(JSON.stringify(era)).digest('hex').slice(0, 16),
  );
  expect(prints).toEqual(ERAS[language]);
  expect(isCurrent(schedule, answers)).toBe(true);
  expect(schedule.flatMap(({ words }) => words).filter((word) => !guesses.has(fold(word)))).toEqual([]);
});

test('any date has a word, and none comes back until all have been dealt', () => {
  const schedule = [{ from: '2026-01-01', words: ['a', 'b', 'c'] }];
  fc.assert(
    fc.property(fc.integer({ min: dayNumber('0001-01-01'), max: dayNumber('9999-12-29') }), (number) => {
      expect(
        days(dayFromNumber(number), 3)
          .map((day) => dailyWord(day, schedule))
          .sort(),
      ).toEqual(['a', 'b', 'c']);
    }),
  );
});

test('mending the answers changes no earlier day', () => {
  const first = [{ from: '2026-01-01', words: ['a', 'b', 'c', 'd'] }];
  const dealt = (schedule: Parameters<typeof dailyWord>[1]) =>
    days('2025-12-30', 12)
      .map((day) => dailyWord(day, schedule))
      .join('');
  const second = extendSchedule(first, ['a', 'b', 'c', 'x'], '2026-01-03');
  expect(dealt(first)).toBe('cdabcdabcdab');
  expect(dealt(second)).toBe('cdabcabxcabx');
  expect(dealt(extendSchedule(second, ['a', 'b'], '2026-01-06'))).toBe('cdabcabababa');
  // An era that has not begun gives way to a newer one for the same day.
  expect(extendSchedule(second, ['a'], '2026-01-03')).toEqual([
    ...first,
    { from: '2026-01-03', words: ['a'] },
  ]);
});
