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
