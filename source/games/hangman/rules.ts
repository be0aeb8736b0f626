import { type Result, fail, ok } from '../../core/result.js';
import { fold } from '../../core/text.js';
import { createRandom, pick } from '../../core/random.js';
import type { Category } from '../words/dictionaries.js';

export const RULES = ['categories', 'dictionary'] as const;
export type Rules = (typeof RULES)[number];

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVELS_OF: Record<Rules, readonly Level[]> = {
  categories: ['normal', 'hard'],
  dictionary: LEVELS,
};

export const LETTER_POINTS = 10;
export const MISS_POINTS = 5;
export const WORD_POINTS: Record<Level, number> = { easy: 20, normal: 30, hard: 50 };

export const SECRET_LENGTH = { least: 2, most: 40 } as const;

export function triesOf({ rules, level }: { rules: Rules; level: Level }): number {
  return { easy: 8, normal: 6, hard: rules === 'categories' ? 3 : 4 }[level];
}

/** The letters of a text as they are guessed: without accents, and without what lies between them. */
export function lettersOf(text: string): string {
  return fold(text).replace(/[^a-zñ]/g, '');
}

export type TextProblem = 'empty' | 'notLetters' | 'tooLong';

/** A letter, a word or a phrase, in lower case with its accents. Spaces, hyphens and apostrophes may join its words. */
export function parseText(typed: string): Result<string, TextProblem> {
  const trimmed = typed.trim();
  if (trimmed === '') return fail('empty');
  // Every letter may have come with its accent apart.
  if (trimmed.length > 4 * SECRET_LENGTH.most) return fail('tooLong');
  const text = spellingOf(trimmed.toLowerCase());
  const folded = fold(text);
  if (folded.length !== text.length || !/^[a-zñ]+(?:[ '-]+[a-zñ]+)*$/.test(folded)) return fail('notLetters');
  return text.length > SECRET_LENGTH.most ? fail('tooLong') : ok(text);
}

/** A secret with the capitals that it was written with. */
export function spellingOf(typed: string): string {
  return typed
    .trim()
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/[‐‑–—]/g, '-')
    .replaceAll('’', "'");
}

export function parseSecret(typed: string): Result<string, TextProblem | 'tooShort'> {
  const text = parseText(typed);
  return text.ok && text.value.length < SECRET_LENGTH.least ? fail('tooShort') : text;
}

/** A word of one of the categories, as it is written there. `seen` is in lower case and in order, and no word comes again until all have come. */
export function dealWord(
  categories: readonly Category[],
  seen: readonly string[],
  seed: string,
): { secret: string; clue: string | null } {
  const all = new Set(categories.flatMap(({ words }) => words.map((word) => word.toLowerCase())));
  const played = seen.filter((word) => all.has(word));
  // A new lap of the list does not open with the word that closed the last.
  const lap = played.length % all.size || Math.min(played.length, all.size - 1, 1);
  const spent = new Set(played.slice(played.length - lap));
  const fresh = categories
    .map(({ name, words }) => ({ name, words: words.filter((word) => !spent.has(word.toLowerCase())) }))
    .filter(({ words }) => words.length > 0);
  const random = createRandom(seed);
  const { name, words } = pick(fresh, random);
  return { secret: pick(words, random), clue: name || null };
}

/** The categories with only the words that pass a test, unless none does. */
export function preferring(
  categories: readonly Category[],
  test: (word: string) => boolean,
): readonly Category[] {
  const kept = categories.map((category) => ({ ...category, words: category.words.filter(test) }));
  return kept.some(({ words }) => words.length > 0) ? kept : categories;
}
