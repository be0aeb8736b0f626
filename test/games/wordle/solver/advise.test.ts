import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../../source/core/language.js';
import { fold } from '../../../../source/core/text.js';
import {
  type Attempts,
  RULES,
  type Rules,
  markGuess,
  playGuess,
  rowsOf,
  statusOf,
} from '../../../../source/games/wordle/engine/rules.js';
import { secretsFor, withAnswers } from '../../../../source/games/wordle/engine/secrets.js';
import { createCoach } from '../../../../source/games/wordle/solver/advise.js';
import { autoplay } from '../../../../source/games/wordle/solver/autoplay.js';
import { reviewMatch } from '../../../../source/games/wordle/solver/review.js';
import { loadWordleWords } from '../../../../source/games/words/dictionaries.js';

const WORDS = { es: await loadWordleWords('es'), en: await loadWordleWords('en') };
const match = (rules: Rules, secret: string, ...guesses: string[]): Attempts => ({
  puzzle: { rules, secret },
  guesses,
});
const FAMILY = ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'];

describe.each(LANGUAGES)('%s', (language) => {
  const words = WORDS[language];

  test.each(RULES)('autoplay wins every %s game with legal guesses, in 3.45 or fewer on average', (rules) => {
    const { games, guesses, worst, plays } = autoplay(rules, words);
    expect(Object.keys(plays)).toEqual(secretsFor(rules, words).map(fold));
    let played = 0;
    for (const [secret, play] of Object.entries(plays)) {
      const end = play.reduce(
        (before, guess) => {
          const result = playGuess(before, guess, words.guesses);
          if (!result.ok) throw new Error(`${secret}, ${guess}: ${result.error.key}`);
          return result.value;
        },
        match(rules, secret),
      );
      expect(statusOf(end)).toBe('won');
      played += play.length;
    }
    expect(guesses).toBe(played);
    expect(worst).toBe(Math.max(...Object.values(plays).map(({ length }) => length)));
    expect(guesses / games).toBeLessThanOrEqual(3.45);
  });

  test.each(RULES)('after any guesses, %s advice is exact and legal', (rules) => {
    const coach = createCoach(rules, words);
    const secrets = secretsFor(rules, words).map(fold);
    const guess = fc.constantFrom(...words.guesses);
    fc.assert(
      fc.property(fc.constantFrom(...secrets), fc.array(guess, { maxLength: 3 }), (secret, guesses) => {
        fc.pre(!guesses.includes(secret));
        const rows = rowsOf(match(rules, secret, ...guesses));
        const advice = coach(rows);
        const fits = (word: string) =>
          rows.every((row) => markGuess(rules, word, row.guess).join() === row.marks.join());
        expect(advice.remaining).toEqual(secrets.filter(fits));
        expect(playGuess(match(rules, secret, ...guesses), advice.guess ?? '', words.guesses).ok).toBe(true);
        expect(guesses).not.toContain(advice.guess);
      }),
      { numRuns: 40 },
    );
  });
});

test('the classic rules draw plain words, unless a list has none', () => {
  expect(secretsFor('classic', withAnswers(WORDS.es, ['árbol', 'sueño', 'tigre']))).toEqual(['tigre']);
  expect(secretsFor('classic', withAnswers(WORDS.es, ['árbol']))).toEqual(['árbol']);
});

test("a list of one's own is accepted, and solved with the help of other words", () => {
  expect(withAnswers(WORDS.es, ['Xyzzý']).guesses.has('xyzzy')).toBe(true);
  const { games, worst, plays } = autoplay('standard', withAnswers(WORDS.en, [...FAMILY, 'batch']));
  expect(games).toBe(7);
  expect(worst).toBeLessThanOrEqual(4);
  expect(FAMILY).not.toContain(plays.batch[0]);
});

test('autoplay does not hide a game that takes more than six', () => {
  expect(autoplay('hard', { ...withAnswers(WORDS.en, FAMILY), probes: [] }).worst).toBe(7);
});

test('on the last try the advice is a word that can win', () => {
  const rows = rowsOf(match('standard', 'watch', 'catch', 'catch', 'catch', 'catch', 'catch'));
  const { remaining, guess } = createCoach('standard', WORDS.en)(rows);
  expect(remaining.length).toBeGreaterThan(2);
  expect(remaining).toContain(guess);
});

test('when no answer fits it turns to the dictionary, but not to its rude words', () => {
  const advise = (secret: string, ...guesses: string[]) =>
    createCoach('standard', WORDS.es)(rowsOf(match('standard', secret, ...guesses)));
  expect(advise('kilos', 'kilts', 'silos')).toEqual({
    remaining: ['kilos'],
    among: 'dictionary',
    guess: 'kilos',
  });
  expect(advise('putas', 'rutas', 'pitas').remaining).not.toContain('putas');
  expect(advise('xxxxx', 'xxxxa')).toEqual({ remaining: [], among: 'dictionary', guess: undefined });
});

test("the review sets each guess beside the coach's", () => {
  const words = withAnswers(WORDS.en, FAMILY);
  const [first, second] = reviewMatch(match('standard', 'watch', 'batch', 'watch'), words);
  expect(first).toMatchObject({ before: 7, played: { guess: 'batch', left: 6, expected: 36 / 7 } });
  expect(first.best.guess).toBe(createCoach('standard', words)([]).guess);
  expect(first.best.expected).toBeLessThan(2);
  expect(second).toMatchObject({ before: 6, played: { guess: 'watch', left: 0 } });
});

test.each(RULES)('a %s review counts a secret that is not among the answers', (rules) => {
  const steps = reviewMatch(match(rules, 'xxxxñ', 'campo', 'tigre', 'xxxxñ'), WORDS.es);
  expect(steps[0].before).toBe(secretsFor(rules, WORDS.es).length + 1);
  expect(steps.map(({ played }) => played.left)).toEqual([steps[1].before, steps[2].before, 0]);
});
