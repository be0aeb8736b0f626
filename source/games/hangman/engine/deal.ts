import { createRandom, pick } from '../../../core/random.js';
import type { Category } from '../../words/dictionaries.js';

/** A word of one of the categories. `seen` is in order, and no word comes again until all have come. */
export function dealWord(
  categories: readonly Category[],
  seen: readonly string[],
  seed: string,
): { secret: string; clue: string | null } {
  const all = new Set(categories.flatMap(({ words }) => words));
  const played = seen.filter((word) => all.has(word));
  // A new lap of the list does not open with the word that closed the last.
  const lap = played.length % all.size || Math.min(played.length, all.size - 1, 1);
  const spent = new Set(played.slice(played.length - lap));
  const fresh = categories
    .map(({ name, words }) => ({ name, words: words.filter((word) => !spent.has(word)) }))
    .filter(({ words }) => words.length > 0);
  const random = createRandom(seed);
  const { name, words } = pick(fresh, random);
  return { secret: pick(words, random), clue: name || null };
}
