import { createRandom, pick } from '../../../core/random.js';
import type { Category } from '../../words/dictionaries.js';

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
