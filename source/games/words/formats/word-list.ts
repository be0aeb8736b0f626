/** What a player's list reads as. */

export const MAX_WORD_LENGTH = 40;
export const MAX_CLUE_LENGTH = 200;

/** `word` keeps the capitals and accents that it was written with. All three are safe to print. */
export type ListWord = {
  readonly word: string;
  readonly category: string | null;
  readonly clue: string | null;
};

/** What the columns of a table without known headings may be. */
export const READINGS = ['clues', 'categories', 'words'] as const;
export type Reading = (typeof READINGS)[number];

export type SkipReason =
  | { key: 'too-long' | 'long-category' | 'long-clue'; most: number }
  | { key: 'not-letters'; character: string }
  | { key: 'bad-category' | 'no-word' | 'title' | 'duplicate' | 'unusable' };

/** Where something stands in its file, from line 1, and how it was written there. */
export type SourceLine = { readonly line: number; readonly text: string };

/** What a file holds, in its order and not yet checked. A heading names the category of the words below it. */
export type Item = SourceLine &
  (
    | { readonly kind: 'heading'; readonly name: string }
    | { readonly kind: 'word'; readonly word: string; readonly category?: string; readonly clue?: string }
    | { readonly kind: 'skipped'; readonly reason: SkipReason }
  );

/** How a file was understood, where the player may want to know. */
export type Note =
  { readonly key: 'header'; readonly line: number } | { readonly key: 'guessed'; readonly reading: Reading };

export type Contents = { readonly items: readonly Item[]; readonly notes: readonly Note[] };
