/** Which column of a table holds what: as the player says, by its headings, or else by a guess that is owned up to. */
import { range, sum } from '../../../core/lists.js';
import { fold, parseInteger } from '../../../core/text.js';
import { countWords, hasContent, isWordLike, share, tidyWord } from './cells.js';
import { type Role, isTopic, roleOf } from './names.js';
import { MARK, looseCells } from './separators.js';
import { type ByPart, type Cells, type Layout, PARTS, type Reading, type Table } from './word-list.js';

type Found = Pick<Table, 'doubt'> & { readonly layout: Layout };

/** `words` is the mean number of words in a cell, and `wordy` the share of cells that look like something to guess. */
type Column = Readonly<{ index: number; cells: Cells; words: number; wordy: number; repeats: boolean }>;

/** A guess looks no further. */
const SAMPLE = { rows: 500, columns: 100, top: 10 };
const NONE = /^(?:none|ninguna)$/i;

/** Those that hold more than numbers. */
function columnsOf(rows: readonly Cells[]): Column[] {
  const sample = rows.slice(0, SAMPLE.rows);
  const width = Math.min(SAMPLE.columns, Math.max(0, ...sample.map(({ length }) => length)));
  return range(width).flatMap((index) => {
    const cells = sample.map((row) => row[index] ?? '').filter(hasContent);
    const words = sum(cells.map(countWords)) / cells.length;
    const repeats = new Set(cells.map((cell) => fold(cell.trim()))).size <= cells.length * 0.75;
    return cells.length > 0 ? { index, cells, words, wordy: share(cells, isWordLike), repeats } : [];
  });
}

/** What is `given` stays, and the headings say what they can. Of other columns, the shorter cells are the words. */
function layoutOf(headings: Cells, body: readonly Cells[], given: ByPart<number> = {}): Layout {
  const roles = headings.slice(0, SAMPLE.columns).map(roleOf);
  const free = range(SAMPLE.columns).filter((at) => !Object.values(given).includes(at));
  const named = (role: Role): number[] => free.filter((at) => roles[at] === role);
  const columns = columnsOf(body);
  const unnamed = columns.filter(({ index }) => !roles[index] && free.includes(index));
  const mayBeWord = (cell: string): boolean => isWordLike(cell.replace(/\d/g, ''));
  const wordy = unnamed.filter(({ cells }) => share(cells, mayBeWord) >= 0.5);
  const likely = wordy.find(({ words }) => words < 2.5) ?? wordy.at(0) ?? unnamed.at(0);
  const subject = named('subject').find((at) => !body.length || columns.some(({ index }) => index === at));
  const word = given.word ?? named('word').at(0) ?? subject ?? likely?.index;
  const rest = unnamed.filter(({ index }) => index !== word);
  // A cell or two beyond the rest are no column of clues, and beside known headings only a single column can be.
  const long = rest.find(({ words, cells }) => words >= 2 && 2 * cells.length > rest[0].cells.length);
  const hasSpare = !roles.some(Boolean) || (rest.length === 1 && !rest[0].repeats);
  const spare = hasSpare ? (long ?? rest.at(0))?.index : undefined;
  const clue = [...named('clue'), ...named('subject'), ...named('word'), spare].find((at) => at !== word);
  return { reading: 'clues', word, clue, category: named('category').at(0), ...given };
}

/** The first row with two cells, which is where headings would be. */
export function firstWideRow(rows: readonly Cells[]): number {
  return rows.findIndex((row) => row.length > 1 && row.filter(hasContent).length > 1);
}

/** A row is surely headings if all its names are known, or two name parts. Short names with some known may be. */
function findHeader(rows: readonly Cells[]): Found | undefined {
  const start = firstWideRow(rows);
  if (start < 0) return undefined;
  const body = rows.slice(start + 1, start + SAMPLE.rows);
  const names = rows[start].slice(0, SAMPLE.columns).filter(hasContent);
  const unknown = names.filter((name) => !roleOf(name));
  const telling = names.filter((name) => PARTS.some((part) => part === roleOf(name))).length;
  const isSure = unknown.length === 0 || (telling > 1 && body.length > 0);
  const isOverNumbers = (name: string, at: number): boolean =>
    hasContent(name) && body.length > 1 && body.every((row) => /^\d+$/.test(row[at]?.trim()));
  const hasSigns = telling === 1 || names.length - unknown.length > 1 || rows[start].some(isOverNumbers);
  // `palabra;conjunto de letras` is a word and its clue, and a title may take two cells.
  const isFirst = isSure || (body.length > 0 && hasSigns && unknown.every((name) => countWords(name) <= 2));
  const below = body.slice(0, SAMPLE.top).map((row) => row.filter(hasContent).map(roleOf));
  const later = below.findIndex((row) => row.every(Boolean) && row.includes('word') && row.includes('clue'));
  const header = isFirst ? start : start + 1 + later;
  const layout = isFirst || later >= 0 ? layoutOf(rows[header], rows.slice(header + 1)) : undefined;
  if (layout?.word === undefined) return undefined;
  // `inglés;español` does not say which of the two is to be guessed.
  const roles = [layout.word, layout.clue ?? -1].map((at) => roleOf(rows[header][at] ?? ''));
  const isEither = roles.every((role) => role === 'subject');
  return { layout: { ...layout, header }, doubt: isSure && !isEither ? undefined : 'header' };
}

/** The layout that the player asks for, or else the name of a column that the table lacks or that is asked for twice. */
export function givenLayout({ rows, headings }: Table, columns: ByPart<string>): Found | string {
  const cells = rows.map((row) => row.cells);
  const place = (row: Cells, name: string): number =>
    row.findIndex((cell) => fold(tidyWord(cell)) === fold(tidyWord(name)));
  const asked = Object.entries(columns);
  const name = Object.values(columns).find((typed) => parseInteger(typed) === undefined && !NONE.test(typed));
  const named = name ? cells.slice(0, SAMPLE.top).findIndex((row) => place(row, name) >= 0) : -1;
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
  const { word = -1, ...layout } = layoutOf(names, cells.slice((header ?? -1) + 1), given);
  const isSure = 'word' in given || roleOf(names[word] ?? '') || width === asked.length + 1;
  return { layout: { ...layout, word, header }, doubt: isSure ? undefined : 'columns' };
}

/** A column of short names that repeat, or that are all topics where another is plain words. */
function categoryColumn(columns: readonly Column[]): Column | undefined {
  const short = columns.filter(({ cells }) => cells[1] && cells.every((cell) => countWords(cell) <= 3));
  const hasPlain = columns.some(({ cells, wordy }) => wordy === 1 && share(cells, isTopic) < 0.5);
  const topics = hasPlain ? short.find(({ cells }) => cells.every(isTopic)) : undefined;
  const found = short.find(({ repeats }) => repeats) ?? topics;
  return columns.some((each) => each !== found && each.wordy >= 0.5) ? found : undefined;
}

/** Whether the first row stands out from the rest as a row of categories would. */
function opensWithTopics(head: Cells, columns: readonly Column[]): boolean {
  const body = columns.flatMap(({ cells }) => cells.slice(1));
  if (head.length < columns.length || share(body, isWordLike) < 0.8) return false;
  const standsOut = (test: (cell: string) => boolean): boolean =>
    share(head, test) > 0.5 && share(body, test) <= 0.5;
  // A clue may be missing, but not a word.
  const extra = columns.map(({ cells }) => cells.length - columns[0].cells.length);
  const isRagged = extra.some((more) => more > 0 || (more < 0 && head.some(isTopic)));
  return isRagged || standsOut(isTopic) || standsOut((cell) => cell === cell.toUpperCase());
}

/** The likelier layout of a table without known headings, or the one of the reading that was asked for. */
function guessLayout(rows: readonly Cells[], reading?: Reading): Layout {
  const columns = columnsOf(rows);
  const category = categoryColumn(columns);
  const clues = layoutOf([], rows, columns.length > 2 ? { category: category?.index } : {});
  if (reading === 'clues') return clues;
  const head = rows[0].filter(hasContent);
  const isAllWords = columns.every((each) => each === category || (each.wordy >= 0.7 && each.words < 2.5));
  const isByRows = category && (category.repeats || share(head, isTopic) <= 0.5);
  if (!isByRows && opensWithTopics(head, columns)) return { reading: 'categories' };
  if (category && (reading || columns.length === 2 || (isAllWords && !category.repeats)))
    return { reading: 'categories', category: category.index };
  const isRun = rows.length === 1 && columns.length > 2 && share(rows[0], isWordLike) > 0.6;
  const isWords = isRun || (isAllWords && !category && (columns.length > 2 || rows.length === 1));
  return reading || isWords ? { reading: reading ?? 'words' } : clues;
}

/** `volcán: una montaña` is a word and its clue. `frutas: pera, uva` is a category, and so is a name that repeats. */
function markedLayout(rows: readonly Cells[], reading?: Reading): Found {
  const pairs = rows.filter(({ length }) => length > 1);
  const isList = (cells: Cells): boolean => cells.length > 1 && cells.every(isWordLike);
  const lists = pairs.filter(([, rest]) => isList(looseCells(rest).filter(hasContent)));
  const topics = lists.filter(([name]) => isTopic(name)).length;
  const [first, second] = columnsOf(pairs);
  const isByTopic = 2 * topics >= pairs.length || (first.repeats && second?.words < 2.5);
  if (reading ? reading === 'categories' : isByTopic)
    return { layout: { reading: 'categories', category: 0 }, doubt: 'guessed' };
  const layout = guessLayout(pairs, 'clues');
  // A colon in a line or two may be part of a phrase, and a word seldom comes after its clue.
  const isOdd =
    2 * pairs.length < rows.length || layout.word !== 0 || topics > 0 || 2 * lists.length >= pairs.length;
  return { layout, doubt: isOdd ? 'columns' : undefined };
}

/** The layout that a table most likely has, or that of the reading that was asked for. */
export function findLayout({ rows, usual, separator }: Table, asked?: Reading): Found {
  const cells = rows.map((row) => row.cells);
  const reading = asked ?? usual?.reading;
  if (reading === 'words' || reading === 'lines') return { layout: { reading } };
  const header = reading === 'categories' ? undefined : findHeader(cells);
  if (header) return header;
  if (usual && reading === usual.reading) return { layout: usual };
  if (firstWideRow(cells) < 0) return { layout: { reading: 'words' } };
  if (separator === MARK) return markedLayout(cells, reading);
  return { layout: guessLayout(cells, reading), doubt: 'guessed' };
}
