/** What a player's list reads as. Every kind of file becomes tables, and a layout says where a table has its words. */

/** A word or a category's name, and then a proverb. */
export const MAX_WORD_LENGTH = 40;
export const MAX_PHRASE_LENGTH = 80;
export const MAX_CLUE_LENGTH = 200;

/** What no word may hold: all but alphabets of one column a letter, digits, and the signs of prose and formulas. */
export const STRANGER =
  /(?!\p{L})[^\d ¿?¡!.,;:…·()/'"«»“”+=%‰&@#°²³¹⁰⁴-⁻₀-₉½¼¾€$×÷-]|(?=\p{L})[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]|[\uff00-\u{10ffff}]/u;

/** `word` keeps the capitals and accents that it was written with. All three are safe to print. */
export type ListWord = {
  readonly word: string;
  readonly category: string | null;
  readonly clue: string | null;
};

/** What the columns of a table without known headings may be. With `lines` there are none: a line is a phrase. */
export const READINGS = ['clues', 'categories', 'words', 'lines'] as const;
export type Reading = (typeof READINGS)[number];

export const PARTS = ['word', 'clue', 'category'] as const;
export type Part = (typeof PARTS)[number];
export type ByPart<Value> = { readonly [Key in Part]?: Value };

/**
 * Columns count from 0, and `header` is the index of the row of headings. Without `word`, every cell but the
 * category is a word. Read as `categories` without `category`, the first row names that of each column.
 */
export type Layout = ByPart<number> & { readonly reading: Reading; readonly header?: number };

export type Cells = readonly string[];

/** Where something stands in its file, from line 1, and how it was written there. */
type SourceLine = { readonly line: number; readonly text: string };

export type Row = SourceLine & {
  readonly cells: Cells;
  /** The row uncut, without its comment. */
  readonly whole: string;
  /** A blank row follows it. */
  readonly isSetApart?: boolean;
  /** The category that it stands under. */
  readonly group?: string;
};

/** Why a reading should be checked. `guessed` is said of columns that nothing names. */
export type Doubt = 'guessed' | 'columns' | 'header' | 'numbers' | 'title' | 'sheets';

export type Table = {
  readonly rows: readonly Row[];
  /** The category of the words that have no other. */
  readonly name?: string;
  /** Its name, where a spreadsheet has several. */
  readonly sheet?: string;
  /** The headings of a format that has them apart from its rows. */
  readonly headings?: Cells;
  /** What stood between the cells of a text. */
  readonly separator?: string;
  /** The layout that the way it is written suggests. */
  readonly usual?: Layout;
  readonly doubt?: Doubt;
};

/** What a player chose on the screen. It holds while the table so named still `opens` with these cells. */
export type Picked = { readonly table: string; readonly opens: Cells; readonly layout: Layout | null };

/** What a player says of a list. Each of `columns` is a heading, a number from 1, or `none`. */
export type Choices = {
  readonly reading?: Reading;
  readonly columns?: ByPart<string>;
  readonly picks?: readonly Picked[];
};

export type SkipReason =
  | { key: 'too-long' | 'long-category' | 'long-clue'; most: number }
  | { key: 'not-letters'; character: string }
  | { key: 'bad-category' | 'no-word' | 'no-letters' | 'unreadable' | 'title' | 'duplicate' | 'unusable' };

/** What a row holds, not yet checked. */
export type Item = SourceLine & ByPart<string> & { readonly reason?: SkipReason };
