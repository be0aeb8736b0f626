/** Checking what the files of a list hold, and putting each word in its category. */
import { sum } from '../../../core/lists.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { excerpt, fold, splitLines } from '../../../core/text.js';
import { share, tidyText, tidyWord, wordFault } from './cells.js';
import { looksLikeJson, readJsonTables } from './json-table.js';
import { type ReadTable, readTable } from './table.js';
import { readTextTable } from './text-table.js';
import {
  type Choices,
  type Item,
  type ListWord,
  MAX_CLUE_LENGTH,
  MAX_PHRASE_LENGTH,
  MAX_WORD_LENGTH,
  type SkipReason,
  type Table,
} from './word-list.js';

/** Both hold for all the files of a folder together. */
export const MAX_CHARACTERS = 2_000_000;
export const MAX_LINES = 100_000;
/** A spreadsheet's bytes, packed or not, and its columns. */
export const MAX_UNPACKED = 20_000_000;
export const MAX_WIDTH = 100;

/** A decoded text, or a document's tables. `name` is the category of the words that have no other. */
export type WordFile = { name?: string; text?: string; tables?: readonly Table[] };

/** `table` is an index into the list's tables, `line` counts from 1, and `text` is safe to print. */
export type SkippedLine = { table: number; line: number; text: string; reason: SkipReason };

/** The words come category by category. `file` is an index into the files given. */
export type ParsedList = {
  words: ListWord[];
  skipped: SkippedLine[];
  tables: (ReadTable & { file: number })[];
};

type WordListProblem =
  { key: 'not-text' | 'bad-json'; file: number } | { key: 'too-large' | 'too-many-lines'; most: number };

/** `isUsable` is the game's say on each word, which it gets in lower case with its accents. */
type Options = Choices & { readonly isUsable: (word: string) => boolean };

function checkLimits(files: readonly WordFile[]): WordListProblem | undefined {
  const rows = files.flatMap(({ tables = [] }) => tables.flatMap((table) => table.rows));
  if (sum([...files, ...rows].map(({ text = '' }) => text.length)) > MAX_CHARACTERS)
    return { key: 'too-large', most: MAX_CHARACTERS };
  // A file in some program's own format would otherwise yield stray letters as words.
  const binary = files.findIndex(({ text }) => text?.includes('\0'));
  if (binary >= 0) return { key: 'not-text', file: binary };
  const lines = rows.length + sum(files.map(({ text }) => (text ? splitLines(text.trimEnd()).length : 0)));
  return lines > MAX_LINES ? { key: 'too-many-lines', most: MAX_LINES } : undefined;
}

/** Reads `--words`: one file, or those of a folder. The list may turn out to have no word. */
export function parseWordFiles(
  files: readonly WordFile[],
  options: Options,
): Result<ParsedList, WordListProblem> {
  const problem = checkLimits(files);
  if (problem) return fail(problem);
  /** The categories by their folded names, each with its words by their folded forms. */
  const shelves = new Map<string, { name: string; words: Map<string, ListWord> }>();
  const { skipped, tables }: Omit<ParsedList, 'words'> = { skipped: [], tables: [] };

  function shelve(item: Item, home: string, most: number): SkipReason | undefined {
    const word = tidyWord(item.word ?? '');
    const name = tidyText(item.category ?? '') || home;
    const clue = tidyText(item.clue ?? '');
    const fault = wordFault(word, most);
    if (fault) return fault;
    if (name.length > MAX_WORD_LENGTH) return { key: 'long-category', most: MAX_WORD_LENGTH };
    if (clue.length > MAX_CLUE_LENGTH) return { key: 'long-clue', most: MAX_CLUE_LENGTH };
    if (!options.isUsable(word.toLowerCase().normalize('NFC'))) return { key: 'unusable' };
    const shelf = shelfNamed(name);
    const key = fold(word);
    if (shelf.words.has(key)) return { key: 'duplicate' };
    shelf.words.set(key, { word, category: shelf.name || null, clue: clue || null });
    return undefined;
  }

  function shelfNamed(name: string): { name: string; words: Map<string, ListWord> } {
    const key = name && fold(name);
    const shelf = shelves.get(key) ?? { name, words: new Map() };
    shelves.set(key, shelf);
    return shelf;
  }

  for (const [file, { text = '', name = '', tables: given }] of files.entries()) {
    const own = given ?? (looksLikeJson(text) ? readJsonTables(text) : [readTextTable(text)]);
    if (!own) return fail({ key: 'bad-json', file });
    for (const [index, table] of own.entries()) {
      const home = excerpt(tidyText(table.name || name), MAX_WORD_LENGTH);
      shelfNamed(home);
      if (table.rows.length === 0) continue;
      const { items, ...read } = readTable(table, `${name}/${index}`, options);
      // A long sentence alone in its row is an instruction, unless the list is one of sentences.
      const isLone = (item: Item): boolean =>
        !item.clue && !(item.category && read.layout?.category !== undefined);
      const isSentence = (item: Item): boolean => isLone(item) && / \S+ /.test(item.word ?? '');
      const hasPhrases = options.reading ?? table.headings ?? share(items, isSentence) >= 0.5;
      for (const item of items) {
        const most = hasPhrases || !isLone(item) ? MAX_PHRASE_LENGTH : MAX_WORD_LENGTH;
        const reason = item.reason ?? shelve(item, home, most);
        if (reason)
          skipped.push({ table: tables.length, line: item.line, text: excerpt(item.text.trim()), reason });
      }
      tables.push({ ...read, file });
    }
  }
  return ok({ words: [...shelves.values()].flatMap(({ words }) => [...words.values()]), skipped, tables });
}
