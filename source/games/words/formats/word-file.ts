import { splitLines } from '../../../core/decode.js';
import { sum } from '../../../core/lists.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { excerpt, fold } from '../../../core/text.js';
import type { Category } from '../dictionaries.js';
import { type LineFault, MAX_WORD_LENGTH, parseWordLine, tidyName } from './word-line.js';

/** Both hold for all the files of a folder together. */
export const MAX_CHARACTERS = 2_000_000;
export const MAX_LINES = 100_000;

/** A decoded file. `name` is the category of the words above its first heading: a folder's `name.txt`. */
export type WordFile = { text: string; name?: string };

export type SkipReason = LineFault | { key: 'duplicate' } | { key: 'unusable' };

/** `file` is an index into the files given, `line` counts from 1, and `text` is safe to print. */
export type SkippedLine = { file: number; line: number; text: string; reason: SkipReason };

/** No category is empty. Its id is its folded name; both are `''` for words that were given none. */
export type WordList = { categories: Category[]; skipped: SkippedLine[] };

type WordListProblem =
  | { key: 'not-text'; file: number }
  | { key: 'too-large'; most: number }
  | { key: 'too-many-lines'; most: number }
  | { key: 'no-words'; skipped: SkippedLine[] };

/** A category being filled: its words by their folded form. */
type Shelf = { name: string; words: Map<string, string> };

/**
 * Reads `--words`: one file, or those of a folder. `isUsable` is the game's say on each word, which it gets in
 * lower case with its accents.
 */
export function parseWordFiles(
  files: readonly WordFile[],
  isUsable: (word: string) => boolean,
): Result<WordList, WordListProblem> {
  if (sum(files.map(({ text }) => text.length)) > MAX_CHARACTERS) {
    return fail({ key: 'too-large', most: MAX_CHARACTERS });
  }
  // A spreadsheet or a document in its own format would otherwise yield stray letters as words.
  const binary = files.findIndex(({ text }) => text.includes('\0'));
  if (binary >= 0) return fail({ key: 'not-text', file: binary });
  const lines = files.map(({ text }) => splitLines(text.trimEnd()));
  if (sum(lines.map(({ length }) => length)) > MAX_LINES)
    return fail({ key: 'too-many-lines', most: MAX_LINES });

  const shelves = new Map<string, Shelf>();
  const skipped: SkippedLine[] = [];

  function shelfNamed(name: string): Shelf {
    const shelf = shelves.get(fold(name)) ?? { name, words: new Map() };
    shelves.set(fold(name), shelf);
    return shelf;
  }

  function shelve(word: string, shelf: Shelf): SkipReason | undefined {
    if (!isUsable(word)) return { key: 'unusable' };
    const folded = fold(word);
    if (shelf.words.has(folded)) return { key: 'duplicate' };
    shelf.words.set(folded, word);
    return undefined;
  }

  files.forEach(({ name = '' }, file) => {
    const home = shelfNamed(excerpt(tidyName(name), MAX_WORD_LENGTH));
    let shelf = home;
    lines[file].forEach((text, index) => {
      const line = parseWordLine(text);
      let reason: SkipReason | undefined;
      if (line.kind === 'category') shelf = shelfNamed(line.name);
      if (line.kind === 'word') reason = shelve(line.word, shelf);
      if (line.kind === 'fault') reason = line.reason;
      // The words under a broken heading must not get the previous heading as their clue.
      if (reason?.key === 'bad-category') shelf = home;
      if (reason) skipped.push({ file, line: index + 1, text: excerpt(text.trim()), reason });
    });
  });

  const categories = [...shelves]
    .filter(([, { words }]) => words.size > 0)
    .map(([id, { name, words }]) => ({ id, name, words: [...words.values()] }));
  return categories.length > 0 ? ok({ categories, skipped }) : fail({ key: 'no-words', skipped });
}
