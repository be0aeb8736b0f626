/** Which column of a table holds what: by its headings, or else by what its cells look like. */
import { range, sum } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import { countWords, hasContent, isWordLike } from './cells.js';
import { type Role, isTopic, roleOf } from './names.js';
import type { Reading } from './word-list.js';

export type Cells = readonly string[];

/** Columns count from 0. Without `word`, every cell but the category is a word. */
export type Columns = {
  readonly reading: Reading;
  readonly word?: number;
  readonly clue?: number;
  readonly category?: number;
  /** The first row names the category of each column. */
  readonly hasTopics?: boolean;
};

type Column = { readonly index: number; readonly cells: Cells };

/** A guess looks no further. */
const SAMPLE = { rows: 500, columns: 100 };

function share(cells: Cells, test: (cell: string) => boolean): number {
  return cells.filter(test).length / Math.max(1, cells.length);
}

function meanWords({ cells }: Column): number {
  return sum(cells.map(countWords)) / cells.length;
}

function hasRepeats({ cells }: Column): boolean {
  return new Set(cells.map((cell) => fold(cell.trim()))).size <= cells.length * 0.75;
}

function columnsOf(rows: readonly Cells[]): Column[] {
  const sample = rows.slice(0, SAMPLE.rows);
  return range(SAMPLE.columns)
    .map((index) => ({ index, cells: sample.map((row) => row[index] ?? '').filter(hasContent) }))
    .filter(({ cells }) => cells.length > 0);
}

/** The first column, unless it is one of sentences and another is not. */
function wordColumn(columns: readonly Column[]): Column | undefined {
  const wordy = columns.filter(({ cells }) => share(cells, isWordLike) >= 0.5);
  return wordy.find((column) => meanWords(column) < 2.5) ?? wordy[0] ?? columns[0];
}

/** Nothing unless `header` is a row of known headings. */
export function namedLayout(header: Cells, body: readonly Cells[]): Columns | undefined {
  const roles = header.slice(0, SAMPLE.columns).map(roleOf);
  const unknown = header.filter((cell, index) => !roles[index] && hasContent(cell));
  const known = roles.filter(Boolean).length;
  const telling = roles.filter((role) => role === 'word' || role === 'clue' || role === 'category').length;
  // `palabra;conjunto de letras` is a word and its clue.
  const isHeader =
    unknown.length === 0
      ? known > 1 || telling > 0
      : telling > 1 || (telling === 1 && unknown.every((cell) => countWords(cell) <= 2));
  if (!isHeader) return undefined;
  const named = (role: Role, other?: number): number | undefined =>
    range(roles.length).find((index) => roles[index] === role && index !== other);
  const unnamed = columnsOf(body).filter(({ index }) => !roles[index]);
  const word = named('word') ?? named('subject') ?? wordColumn(unnamed)?.index;
  if (word === undefined) return undefined;
  const spare = unnamed.filter(({ index }) => index !== word);
  const clue =
    named('clue') ??
    named('subject', word) ??
    named('word', word) ??
    (spare.length === 1 && !hasRepeats(spare[0]) ? spare[0].index : undefined);
  return { reading: 'clues', word, clue, category: named('category') };
}

/** A column of short names that repeat, or that are all topics where the other columns are not. */
function categoryColumn(columns: readonly Column[]): Column | undefined {
  const short = columns.filter(
    ({ cells }) => cells.length > 1 && share(cells, (cell) => countWords(cell) <= 3) === 1,
  );
  const isTopics = ({ cells }: Column): boolean => share(cells, isTopic) === 1;
  const isPlain = ({ cells }: Column): boolean =>
    share(cells, isWordLike) === 1 && share(cells, isTopic) < 0.5;
  const found = short.find(hasRepeats) ?? (columns.some(isPlain) ? short.find(isTopics) : undefined);
  return columns.some((column) => column !== found && share(column.cells, isWordLike) >= 0.5)
    ? found
    : undefined;
}

function cluesLayout(columns: readonly Column[], category?: Column): Columns {
  const others = columns.filter((column) => column !== category);
  const word = wordColumn(others);
  const rest = others.filter((column) => column !== word);
  const clue = rest.find((column) => meanWords(column) >= 2) ?? rest[0];
  return { reading: 'clues', word: word?.index ?? 0, clue: clue?.index, category: category?.index };
}

/** Whether the first row stands out from the rest as a row of categories would. */
function opensWithTopics(rows: readonly Cells[], columns: readonly Column[]): boolean {
  const head = rows[0].filter(hasContent);
  const body = columns.flatMap(({ cells }) => cells.slice(1));
  if (body.length === 0 || head.length < columns.length || share(body, isWordLike) < 0.8) return false;
  const isCapitals = (cell: string): boolean => cell === cell.toUpperCase();
  const standsOut = (test: (cell: string) => boolean): boolean =>
    share(head, test) > 0.5 && share(body, test) <= 0.5;
  const lengths = columns.map(({ cells }) => cells.length);
  const isRagged = new Set(lengths).size > 1;
  // A clue may be missing, but not a word.
  const outlastsFirst = lengths.some((length) => length > lengths[0]);
  return standsOut(isTopic) || standsOut(isCapitals) || outlastsFirst || (isRagged && head.some(isTopic));
}

/** The likelier layout of a table without known headings, or the one of the reading that was asked for. */
export function guessLayout(rows: readonly Cells[], reading?: Reading): Columns {
  const columns = columnsOf(rows);
  const category = columns.length > 1 ? categoryColumn(columns) : undefined;
  if (reading === 'words') return { reading };
  if (reading === 'clues') return cluesLayout(columns, columns.length > 2 ? category : undefined);
  const others = columns.filter((column) => column !== category);
  const isAllWords = others.every(
    (column) => share(column.cells, isWordLike) >= 0.7 && meanWords(column) < 2.5,
  );
  const repeats = category !== undefined && hasRepeats(category);
  const isByRows = category !== undefined && (repeats || share(rows[0].filter(hasContent), isTopic) <= 0.5);
  if (!isByRows && opensWithTopics(rows, columns)) return { reading: 'categories', hasTopics: true };
  if (category && (reading || others.length === 1 || (isAllWords && !repeats)))
    return { reading: 'categories', category: category.index };
  if (reading) return { reading, hasTopics: true };
  const isRun = rows.length === 1 && columns.length > 2 && share(rows[0], isWordLike) > 0.6;
  return isRun || (isAllWords && !category && (columns.length > 2 || rows.length === 1))
    ? { reading: 'words' }
    : cluesLayout(columns, category);
}
