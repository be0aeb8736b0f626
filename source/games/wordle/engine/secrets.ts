import { type Day, dayNumber } from '../../../core/calendar.js';
import { createRandom, pick } from '../../../core/random.js';
import { fold } from '../../../core/text.js';
import type { Schedule, WordleWords } from '../../words/dictionaries.js';
import { type Rules, WORD_LENGTH } from './rules.js';

/** The secret of a date, properly spelt. Before the schedule begins, its first era runs backwards. */
export function dailyWord(day: Day, schedule: Schedule): string {
  const today = dayNumber(day);
  const { from, words } = schedule.findLast((era) => dayNumber(era.from) <= today) ?? schedule[0];
  const turn = (today - dayNumber(from)) % words.length;
  return words[(turn + words.length) % words.length];
}

/**
 * What a secret is drawn from. The classic rules keep to words spelt without accent or ñ, unless the list,
 * a player's own, has none.
 */
export function secretsFor(rules: Rules, { answers }: WordleWords): readonly string[] {
  const plain = rules === 'classic' ? answers.filter((word) => /^[a-z]+$/i.test(word)) : [];
  return plain.length > 0 ? plain : answers;
}

/** The same dictionary with other answers, which become accepted guesses. Each must pass `isWordleWord`. */
export function withAnswers(words: WordleWords, answers: readonly string[]): WordleWords {
  const spellings = new Map(answers.map((word) => [fold(word), word]));
  return {
    ...words,
    openers: {},
    answers: [...spellings.values()],
    guesses: new Set([...words.guesses, ...spellings.keys()]),
  };
}

/** What the coach has to go on for a secret of some length: beyond the dictionary's, only a list's own words. */
export function ofLength(words: WordleWords, length: number): WordleWords {
  const answers = words.answers.filter((word) => fold(word).length === length);
  if (length === WORD_LENGTH) return answers.length === words.answers.length ? words : { ...words, answers };
  return { ...words, answers, probes: answers, guesses: new Set(answers.map(fold)), openers: {} };
}

/** A secret that is not among those `seen`, or once they have all come up, any but the last. */
export function drawSecret(secrets: readonly string[], seen: readonly string[], seed: string): string {
  const without = (words: readonly string[]): string[] => {
    const used = new Set(words.map(fold));
    return secrets.filter((word) => !used.has(fold(word)));
  };
  const pool = [seen, seen.slice(-1)].map(without).find(({ length }) => length > 0);
  return pick(pool ?? secrets, createRandom(seed));
}

/** Gives a folded word the capitals and accents that it has among the answers. */
export function speller({ answers }: WordleWords): (word: string) => string {
  const spellings = new Map(answers.map((word) => [fold(word), word]));
  return (word) => spellings.get(word) ?? word;
}
