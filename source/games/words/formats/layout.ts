/** Which column of a table holds what: as the player says, by its headings, or else by a guess that is owned up to. */
import { range, sum } from '../../../core/lists.js';
import { fold, parseInteger } from '../../../core/text.js';
import { countWords, hasContent, isWordLike, tidyWord } from './cells.js';
import { type Role, isTopic, roleOf } from './names.js';
import { MARK, looseCells } from './separators.js';
import {
  type ByPart,
  type Cells,
  type Doubt,
  type Layout,
  PARTS,
  type Reading,
  type Table,
} from './word-list.js';

export type Found = { readonly layout: Layout; readonly doubt?: Doubt };

type Column = { readonly index: number; readonly cells: Cells };

/** A guess looks no further. */
const SAMPLE = { rows: 500, columns: 100, top: 10 };

function share(cells: Cells, test: (cell: string) => boolean): number {
  return cells.filter(test).length / Math.max(1, cells.length);
}

function meanWords({ cells }: Column): number {
  return sum(cells.map(countWords)) / cells.length;
}

function hasRepeats({ cells }: Column): boolean {
  return new Set(cells.map((cell) => fold(cell.trim()))).size <= cells.length * 0.75;
}

/** Those that hold more than numbers. */
function columnsOf(rows: readonly Cells[]): Column[] {
  const sample = rows.slice(0, SAMPLE.rows);
  return range(Math.min(SAMPLE.columns, Math.max(0, ...sample.map(({ length }) => length))))
    .map((index) => ({ index, cells: sample.map((row) => row[index] ?? '').filter(hasContent) }))
    .filter(({ cells }) => cells.length > 0);
}

/** The first column, unless it is one of sentences and another is not. */
function wordColumn(columns: readonly Column[]): Column | undefined {
  const mayBeWord = (cell: string): boolean => isWordLike(cell.replace(/\d/g, ''));
  const wordy = columns.filter(({ cells }) => share(cells, mayBeWord) >= 0.5);
  return wordy.find((column) => meanWords(column) < 2.5) ?? wordy[0] ?? columns[0];
}

function cluesLayout(columns: readonly Column[], given: ByPart<number> = {}): Layout {
  const free = columns.filter(({ index }) => !Object.values(given).includes(index));
  const word = given.word ?? wordColumn(free)?.index ?? 0;
  const rest = free.filter(({ index }) => index !== word);
  // A cell or two beyond the rest are no column of clues.
  const isFull = ({ cells }: Column): boolean => 2 * cells.length > rest[0].cells.length;
  const clue = rest.find((column) => meanWords(column) >= 2 && isFull(column)) ?? rest.at(0);
  return { reading: 'clues', word, clue: given.clue ?? clue?.index, category: given.category };
}

// By the headings.

/** What is `given` stays, and the headings say the rest. Without a column of words there is no `word`. */
function namedLayout(headings: Cells, body: readonly Cells[], given: ByPart<number> = {}): Layout {
  const roles = headings.slice(0, SAMPLE.columns).map(roleOf);
  const columns = columnsOf(body);
  if (!roles.some(Boolean)) return cluesLayout(columns, given);
  const free = range(roles.length).filter((index) => !Object.values(given).includes(index));
  const named = (role: Role, other?: number): number[] =>
    free.filter((at) => roles[at] === role && at !== other);
  const unnamed = columns.filter(({ index }) => !roles[index] && !Object.values(given).includes(index));
  const subject = named('subject').find((at) => !body.length || columns.some(({ index }) => index === at));
  const word = given.word ?? named('word').at(0) ?? subject ?? wordColumn(unnamed)?.index;
  const spare = unnamed.filter(({ index }) => index !== word);
  const clue = [
    ...named('clue'),
    ...named('subject', word),
    ...named('word', word),
    ...(spare.length === 1 && !hasRepeats(spare[0]) ? [spare[0].index] : []),
  ].at(0);
  return {
    reading: 'clues',
    word,
    clue: given.clue ?? clue,
    category: given.category ?? named('category').at(0),
  };
}

/** The first row with two cells, which is where headings would be. */
export function firstWideRow(rows: readonly Cells[]): number {
  return rows.findIndex((row) => row.filter(hasContent).length > 1);
}

function findHeader(rows: readonly Cells[]): Found | undefined {
  const start = firstWideRow(rows);
  if (start < 0) return undefined;
  const found = (header: number, isSure: boolean): Found | undefined => {
    const layout = { ...namedLayout(rows[header], rows.slice(header + 1)), header };
    if (layout.word === undefined) return undefined;
    // `inglés;español` does not say which of the two is to be guessed.
    const isEither = [layout.word, layout.clue ?? -1].every(
      (at) => roleOf(rows[header][at] ?? '') === 'subject',
    );
    return { layout, doubt: isSure && !isEither ? undefined : 'header' };
  };
  const names = rows[start].slice(0, SAMPLE.columns).filter(hasContent);
  const body = rows.slice(start + 1, start + SAMPLE.rows);
  const unknown = names.filter((name) => !roleOf(name));
  const telling = names.filter((name) => PARTS.some((part) => part === roleOf(name))).length;
  if (unknown.length === 0) return found(start, true);
  if (body.length === 0) return undefined;
  if (telling > 1) return found(start, true);
  // `palabra;conjunto de letras` is a word and its clue.
  const areShort = unknown.every((name) => countWords(name) <= 2);
  const known = names.length - unknown.length;
  const isOverNumbers = rows[start].some(
    (name, column) =>
      hasContent(name) && body.length > 1 && body.every((row) => /^\d+$/.test(row[column]?.trim())),
  );
  if (areShort && (telling === 1 || known > 1 || isOverNumbers)) return found(start, false);
  // A title may take two cells.
  const isPlainHeader = (row: Cells): boolean =>
    row.map(roleOf).includes('word') && row.map(roleOf).includes('clue');
  const later = body
    .slice(0, SAMPLE.top)
    .findIndex((row) => isPlainHeader(row) && row.filter(hasContent).every(roleOf));
  return later < 0 ? undefined : found(start + 1 + later, false);
}

// As the player says.

const NONE = /^(?:none|ninguna)$/i;

/** The name of a column that the table lacks, or that is asked for twice, in place of a layout. */
export function givenLayout({ rows, headings }: Table, columns: ByPart<string>): Found | string {
  const cells = rows.map((row) => row.cells);
  const place = (row: Cells, name: string): number =>
    row.findIndex((cell) => fold(tidyWord(cell)) === fold(tidyWord(name)));
  const asked = PARTS.flatMap((part) =>
    columns[part] === undefined ? [] : [[part, columns[part]] as const],
  );
  const name = asked
    .map(([, typed]) => typed)
    .find((typed) => parseInteger(typed) === undefined && !NONE.test(typed));
  const named =
    name === undefined ? -1 : cells.slice(0, SAMPLE.top).findIndex((row) => place(row, name) >= 0);
  const header = headings ? undefined : named >= 0 ? named : findHeader(cells)?.layout.header;
  const names = headings ?? cells[header ?? -1] ?? [];
  const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
  const given: Record<string, number> = {};
  for (const [part, typed] of asked) {
    const column = (parseInteger(typed) ?? place(names, typed) + 1) - 1;
    const isNone = part !== 'word' && NONE.test(typed);
    if (!isNone && (column < 0 || column >= width || Object.values(given).includes(column))) return typed;
    given[part] = column;
  }
  const layout = namedLayout(names, cells.slice((header ?? -1) + 1), given);
  const isSure =
    given.word !== undefined ||
    roleOf(names[layout.word ?? -1] ?? '') !== undefined ||
    width === asked.length + 1;
  return { layout: { ...layout, word: layout.word ?? -1, header }, doubt: isSure ? undefined : 'columns' };
}

// By what the cells look like.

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
function guessLayout(rows: readonly Cells[], reading?: Reading): Layout {
  const columns = columnsOf(rows);
  const category = columns.length > 1 ? categoryColumn(columns) : undefined;
  if (reading === 'clues')
    return cluesLayout(columns, columns.length > 2 ? { category: category?.index } : {});
  const others = columns.filter((column) => column !== category);
  const isAllWords = others.every(
    (column) => share(column.cells, isWordLike) >= 0.7 && meanWords(column) < 2.5,
  );
  const repeats = category !== undefined && hasRepeats(category);
  const isByRows = category !== undefined && (repeats || share(rows[0].filter(hasContent), isTopic) <= 0.5);
  if (!isByRows && opensWithTopics(rows, columns)) return { reading: 'categories' };
  if (category && (reading || others.length === 1 || (isAllWords && !repeats)))
    return { reading: 'categories', category: category.index };
  if (reading) return { reading };
  const isRun = rows.length === 1 && columns.length > 2 && share(rows[0], isWordLike) > 0.6;
  return isRun || (isAllWords && !category && (columns.length > 2 || rows.length === 1))
    ? { reading: 'words' }
    : cluesLayout(columns, { category: category?.index });
}

/** `volcán: una montaña` is a word and its clue. `frutas: pera, uva` is a category, and so is a name that repeats. */
function markedLayout(rows: readonly Cells[], reading?: Reading): Found {
  const pairs = rows.filter(({ length }) => length > 1);
  const wordsOf = (row: Cells): Cells => looseCells(row[1]).filter(hasContent);
  const lists = pairs.filter(
    (row) => isTopic(row[0]) && wordsOf(row).length > 1 && wordsOf(row).every(isWordLike),
  );
  const columns = columnsOf(pairs);
  const repeats = columns.length > 1 && hasRepeats(columns[0]) && meanWords(columns[1]) < 2.5;
  if (reading === 'categories' || (!reading && (repeats || lists.length >= pairs.length / 2)))
    return { layout: { reading: 'categories', category: 0 }, doubt: 'guessed' };
  const layout = guessLayout(pairs, 'clues');
  // A colon in a line or two may be part of a phrase, and a word seldom comes after its clue.
  const isOdd = 2 * pairs.length < rows.length || layout.word !== 0 || lists.length > 0;
  return { layout, doubt: isOdd ? 'columns' : undefined };
}

/** The layout that a table most likely has, or that of the reading that was asked for. */
export function findLayout({ rows, usual, separator }: Table, reading?: Reading): Found {
  const cells = rows.map((row) => row.cells);
  if (reading === 'words' || reading === 'lines') return { layout: { reading } };
  if (usual?.reading === 'lines' && !reading) return { layout: usual };
  const header = reading === 'categories' ? undefined : findHeader(cells);
  if (header) return header;
  if (usual && (reading ?? usual.reading) === usual.reading) return { layout: usual };
  if (firstWideRow(cells) < 0) return { layout: { reading: 'words' } };
  return separator === MARK
    ? markedLayout(cells, reading)
    : { layout: guessLayout(cells, reading), doubt: 'guessed' };
}
