import { type Result, fail, ok } from '../../core/result.js';
import { fold } from '../../core/text.js';
import { createRandom, pick } from '../../core/random.js';
import type { Category } from '../words/dictionaries.js';
import { MAX_PHRASE_LENGTH, STRANGER } from '../words/formats/word-list.js';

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

/** How the letters that cannot be guessed are written on a keyboard that lacks them. */
const STAND_INS: Readonly<Record<string, string | undefined>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** `strasse` is the whole of `Straße` too. */
export function isWholeAnswer(secret: string, guess: string): boolean {
  const typable = [...secret].map((character) => STAND_INS[character] ?? character).join('');
  return [secret, typable].some((each) => lettersOf(each) === lettersOf(guess));
}

/** How long a guess may be. A list's proverb may be longer than a secret that someone types. */
export function longestGuess(secret: string): number {
  return secret.length > SECRET_LENGTH.most ? MAX_PHRASE_LENGTH : SECRET_LENGTH.most;
}

export type TextProblem = 'empty' | 'notLetters' | 'tooLong';

function withoutSigns(text: string, signs: string): string {
  return [...text].filter((character) => !`${signs} '-`.includes(character)).join('');
}

/**
 * A letter, a word or a phrase, in lower case with its accents. Spaces, hyphens and apostrophes may join its words,
 * and it may have the digits and signs that are `shown` in a secret.
 */
export function parseText(typed: string, shown = ''): Result<string, TextProblem> {
  const trimmed = typed.trim();
  if (trimmed === '') return fail('empty');
  // Every letter may have come with its accent apart.
  if (trimmed.length > 4 * longestGuess(shown)) return fail('tooLong');
  const text = spellingOf(trimmed.toLowerCase());
  const folded = fold(text);
  const signs = fold(shown).replace(/[a-zñ '-]/g, '');
  const bare = lettersOf(text).length < 2 || signs === '' ? folded : withoutSigns(folded, signs);
  if (folded.length !== text.length || !/^[a-zñ]+(?:[ '-]+[a-zñ]+)*$/.test(bare)) return fail('notLetters');
  return text.length > longestGuess(shown) ? fail('tooLong') : ok(text);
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

/** A secret that someone types, often unseen: a digit or a sign in it is more likely a slip. */
export function parseSecret(typed: string): Result<string, TextProblem | 'tooShort'> {
  const text = parseText(typed);
  return text.ok && text.value.length < SECRET_LENGTH.least ? fail('tooShort') : text;
}

/** A secret of a list, in lower case. Its digits, signs and letters from other alphabets show from the start. */
export function parseListed(written: string): string | undefined {
  // Most entries of a long list are one plain word.
  if (/^[a-záéíóúüñ]{2,40}$/.test(written)) return written;
  const text = parseText(written, written);
  const isSecret = text.ok && text.value.length >= SECRET_LENGTH.least && !STRANGER.test(text.value);
  return isSecret ? text.value : undefined;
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
