import type { Dictionary } from '../../core/language.js';

/** The same in every language, and kept in saves and results. */
export const CATEGORY_IDS = ['animals', 'fruits', 'geography', 'countries', 'objects'] as const;

/** Words and phrases in lower case, properly spelt. */
export type Category = { id: string; name: string; words: readonly string[] };

/** Each era deals its words in order from its first day, round and round, until the next era begins. */
export type Schedule = readonly { from: string; words: readonly string[] }[];

export type WordleWords = {
  /** What a secret may be, properly spelt. No two fold alike. */
  answers: readonly string[];
  /** Every accepted guess, folded. It holds all the answers. */
  guesses: ReadonlySet<string>;
  /** Common words that the coach may suggest although they cannot be the secret. */
  probes: readonly string[];
  /** Accepted guesses that the coach never says. */
  rude: readonly string[];
  /** The coach's first guess for these answers, by the name of the rules. It works one out if there is none. */
  openers: Readonly<Record<string, string | undefined>>;
  schedule: Schedule;
};

// Each path is spelt out so that the bundler gives every file a chunk of its own.
const WORDLE = {
  es: () => import('./data/wordle-es.json', { with: { type: 'json' } }),
  en: () => import('./data/wordle-en.json', { with: { type: 'json' } }),
};
const DAILY = {
  es: () => import('./data/daily-es.json', { with: { type: 'json' } }),
  en: () => import('./data/daily-en.json', { with: { type: 'json' } }),
};
const HANGMAN = {
  es: () => import('./data/hangman-es.json', { with: { type: 'json' } }),
  en: () => import('./data/hangman-en.json', { with: { type: 'json' } }),
};
const CATEGORIES = {
  es: () => import('./data/categories-es.json', { with: { type: 'json' } }),
  en: () => import('./data/categories-en.json', { with: { type: 'json' } }),
};

export async function loadWordleWords(dictionary: Dictionary): Promise<WordleWords> {
  const [wordle, daily] = await Promise.all([WORDLE[dictionary](), DAILY[dictionary]()]);
  const { answers, guesses, rude, openers } = wordle.default;
  return { answers, guesses: new Set(guesses), probes: answers, rude, openers, schedule: daily.default };
}

/** Common words of 5 to 12 letters, all from `a` to `z`. */
export async function loadHangmanWords(dictionary: Dictionary): Promise<readonly string[]> {
  return (await HANGMAN[dictionary]()).default;
}

export async function loadCategories(dictionary: Dictionary): Promise<readonly Category[]> {
  const categories = (await CATEGORIES[dictionary]()).default;
  return CATEGORY_IDS.map((id) => ({ id, ...categories[id] }));
}
