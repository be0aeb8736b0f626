/** Checking what the files of a list hold, and putting each word in its category. */
import { sum } from '../../../core/lists.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { excerpt, fold, splitLines } from '../../../core/text.js';
import { tidyText, tidyWord, wordFault } from './cells.js';
import { looksLikeJson, readJsonList } from './json-list.js';
import { readTextList } from './text-list.js';
import {
  type Item,
  type ListWord,
  MAX_CLUE_LENGTH,
  MAX_WORD_LENGTH,
  type Note,
  type Reading,
  type SkipReason,
} from './word-list.js';

/** Both hold for all the files of a folder together. */
export const MAX_CHARACTERS = 2_000_000;
export const MAX_LINES = 100_000;

/** A decoded file. `name` is the category of the words that it gives no other: a folder's `name.txt`. */
export type WordFile = { text: string; name?: string };

/** `file` is an index into the files given, `line` counts from 1, and `text` is safe to print. */
export type SkippedLine = { file: number; line: number; text: string; reason: SkipReason };

/** The words come category by category. */
export type ParsedList = { words: ListWord[]; skipped: SkippedLine[]; notes: (Note & { file: number })[] };

type WordListProblem =
  { key: 'not-text' | 'bad-json'; file: number } | { key: 'too-large' | 'too-many-lines'; most: number };

type Options = {
  /** The game's say on each word, which it gets in lower case with its accents. */
  readonly isUsable: (word: string) => boolean;
  readonly reading?: Reading;
};

/** A category being filled: its words by their folded form. */
type Shelf = { name: string; words: Map<string, ListWord> };

const LONG_CATEGORY: SkipReason = { key: 'long-category', most: MAX_WORD_LENGTH };

function checkLimits(files: readonly WordFile[]): WordListProblem | undefined {
  if (sum(files.map(({ text }) => text.length)) > MAX_CHARACTERS)
    return { key: 'too-large', most: MAX_CHARACTERS };
  // A file in some program's own format would otherwise yield stray letters as words.
  const binary = files.findIndex(({ text }) => text.includes('\0'));
  if (binary >= 0) return { key: 'not-text', file: binary };
  const lines = sum(files.map(({ text }) => splitLines(text.trimEnd()).length));
  return lines > MAX_LINES ? { key: 'too-many-lines', most: MAX_LINES } : undefined;
}

/** Reads `--words`: one file, or those of a folder. The list may turn out to have no word. */
export function parseWordFiles(
  files: readonly WordFile[],
  { isUsable, reading }: Options,
): Result<ParsedList, WordListProblem> {
  const problem = checkLimits(files);
  if (problem) return fail(problem);
  const shelves = new Map<string, Shelf>();
  const skipped: ParsedList['skipped'] = [];
  const notes: ParsedList['notes'] = [];

  function shelfNamed(name: string): Shelf {
    const shelf = shelves.get(fold(name)) ?? { name, words: new Map() };
    shelves.set(fold(name), shelf);
    return shelf;
  }

  function shelve(item: Item & { kind: 'word' }, usual: Shelf): SkipReason | undefined {
    const word = tidyWord(item.word);
    const category = tidyText(item.category ?? '');
    const clue = tidyText(item.clue ?? '');
    const fault = wordFault(word);
    if (fault) return fault;
    if (category.length > MAX_WORD_LENGTH) return LONG_CATEGORY;
    if (clue.length > MAX_CLUE_LENGTH) return { key: 'long-clue', most: MAX_CLUE_LENGTH };
    if (!isUsable(word.toLowerCase().normalize('NFC'))) return { key: 'unusable' };
    const shelf = category ? shelfNamed(category) : usual;
    const folded = fold(word);
    if (shelf.words.has(folded)) return { key: 'duplicate' };
    shelf.words.set(folded, { word, category: shelf.name || null, clue: clue || null });
    return undefined;
  }

  for (const [file, { text, name = '' }] of files.entries()) {
    const contents = looksLikeJson(text) ? readJsonList(text, reading) : readTextList(text, reading);
    if (!contents) return fail({ key: 'bad-json', file });
    const home = shelfNamed(excerpt(tidyText(name), MAX_WORD_LENGTH));
    let shelf = home;
    for (const item of contents.items) {
      let reason = item.kind === 'skipped' ? item.reason : undefined;
      if (item.kind === 'word') reason = shelve(item, shelf);
      if (item.kind === 'heading' && item.name.length > MAX_WORD_LENGTH) reason = LONG_CATEGORY;
      // The words under a broken heading must not get the previous heading as their category.
      if (item.kind === 'heading') shelf = reason || !item.name ? home : shelfNamed(tidyText(item.name));
      if (reason?.key === 'bad-category') shelf = home;
      if (reason) skipped.push({ file, line: item.line, text: excerpt(item.text.trim()), reason });
    }
    for (const note of contents.notes) notes.push({ ...note, file });
  }
  return ok({ words: [...shelves.values()].flatMap(({ words }) => [...words.values()]), skipped, notes });
}
