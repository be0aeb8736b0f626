/** The words of a table, whatever file it came from: titles and headings are set aside, and the rest is laid out. */
import { range } from '../../../core/lists.js';
import { countWords, hasContent, isWordLike, tidyText, tidyWord } from './cells.js';
import { findLayout, givenLayout } from './layout.js';
import { isLessonNumber, isListName, isTitle, isTopic, roleOf } from './names.js';
import { looseCells } from './separators.js';
import {
  type Choices,
  type Doubt,
  type Item,
  type Layout,
  MAX_WORD_LENGTH,
  type Picked,
  type Row,
  type SkipReason,
  type Table,
} from './word-list.js';

/** A table without its titles, and how it was read. It has no `layout` if the player left it out. */
export type ReadTable = Table & {
  readonly id: string;
  readonly layout: Layout | null;
  readonly headerLine?: number;
  readonly isPicked: boolean;
  /** A column that was asked for and that it lacks. It is then read as if none had been. */
  readonly lacks?: string;
};

const HEADING = /^[\s,;|"“”]*\[([^[\]]*)\][\s,;:|"“”]*(?:#.*)?$/;
const OPEN_HEADING = /^[\s,;|"“”]*\[(?!sound:)/;
const MOST_TITLE_LINES = 3;

function skip({ line, text }: Row, reason: SkipReason = { key: 'title' }): Item {
  return { line, text, reason };
}

function isAlone({ cells }: Row): boolean {
  return cells.length === 1 || cells.filter(hasContent).length <= 1;
}

/** Puts each row under the heading above it: `[frutas]`, or `Frutas:` alone on its line. */
function underHeadings(all: readonly Row[], skipped: Item[]): Row[] {
  let group: string | undefined;
  return all.flatMap((row) => {
    const label = row.whole.endsWith(':') && isAlone(row) ? row.whole.slice(0, -1) : '';
    const isBracketed = OPEN_HEADING.test(row.whole);
    if (!isBracketed && !(label && hasContent(label))) return group ? { ...row, group } : row;
    const name = isBracketed ? tidyText(HEADING.exec(row.text)?.[1] ?? '') : tidyWord(label);
    if (!name) skipped.push(skip(row, { key: 'bad-category' }));
    if (name.length > MAX_WORD_LENGTH)
      skipped.push(skip(row, { key: 'long-category', most: MAX_WORD_LENGTH }));
    // The words under a broken heading must not get the previous heading as their category.
    group = name.length > MAX_WORD_LENGTH || (!isBracketed && isListName(name)) ? undefined : name;
    return [];
  });
}

function wordOf({ cells }: Row): string {
  return tidyWord(cells.find(hasContent) ?? '');
}

/** Whether the first row alone has digits or signs, as `Inglés 3.º B` has over some plain words. */
function opensOddly([first, ...rest]: readonly Row[]): boolean {
  const isPlain = (row: Row): boolean => isWordLike(wordOf(row)) || !/[^\p{L} '-]/u.test(wordOf(row));
  return (
    rest.length > 1 && isAlone(first) && countWords(first.whole) > 1 && !isPlain(first) && rest.every(isPlain)
  );
}

/** Whether the first word of a single column stands apart, or has a name that columns have. */
function mayBeTitle(rows: readonly Row[]): boolean {
  const [first, second] = rows;
  if (rows.length < 3 || first.group || !isAlone(first)) return false;
  const isName = ['word', 'subject'].includes(roleOf(wordOf(first)) ?? '');
  return isName || opensOddly(rows) || (first.isSetApart === true && (!second.isSetApart || !!second.group));
}

/** How many of the first rows name the list. Above a table, so does a phrase with a blank line below it. */
function countTitles(rows: readonly Row[]): number {
  const isTable = 2 * rows.filter(isAlone).length <= rows.length;
  const top = rows.slice(0, Math.min(MOST_TITLE_LINES, rows.length - 1));
  const first = top.findIndex((row, index) => {
    const isBlock = isAlone(row) && top.slice(index).some((each) => each.isSetApart && isAlone(each));
    if (isBlock && isTable && (countWords(row.whole) > 1 || isTopic(row.whole))) return false;
    if (index === 0 && row.isSetApart && opensOddly(rows)) return false;
    // `Tema 3: los ríos` is no word and its clue.
    const isNumbered =
      index === 0 && !isTitle(rows[1].whole) && /^[^,;\t|]*\d[^,;\t|]*$/.test(row.whole.slice(0, 100));
    return !isTitle(row.whole) || !(isAlone(row) || (isNumbered && isTitle(row.cells[0])));
  });
  return first < 0 ? top.length : first;
}

/** The row that names a single column: the first, or one that stands below a title and a blank line. */
function findColumnName(rows: readonly Row[]): number {
  return rows
    .slice(0, Math.min(MOST_TITLE_LINES + 1, rows.length - 1))
    .findIndex(
      (row, index) =>
        isAlone(row) &&
        isListName(row.cells.find(hasContent) ?? '') &&
        (index === 0 || (rows[index - 1].isSetApart && countWords(rows[0].whole) > 1)),
    );
}

/** A clue in the last column is put together again if it was cut for want of quotes. */
function clueOf(
  { cells }: Row,
  { clue, word = 0, category = 0 }: Layout,
  width: number,
  separator = '',
): string | undefined {
  if (clue === undefined) return undefined;
  const isLast = clue > Math.max(word, category) && clue >= width - 1;
  const wasCut =
    isLast && /^[,;]$/.test(separator) && cells.slice(clue + 1).every((cell) => width > 0 || /^ /.test(cell));
  return wasCut ? cells.slice(clue).join(separator) : cells[clue];
}

/** A spreadsheet saves merged cells as one name and then blanks. */
function categoriesOf(rows: readonly Row[], { category, word = Infinity }: Layout): (string | undefined)[] {
  if (category === undefined) return [];
  const names = rows.map(({ cells }) => cells[category]?.trim() || undefined);
  const given = names.filter(Boolean);
  if (category > word || new Set(given).size < given.length) return names;
  let above: string | undefined;
  return names.map((name) => (above = name ?? above));
}

function itemsOf({ rows: all, separator, headings }: Table, layout: Layout, isOwn: boolean): Item[] {
  const hasTopics = layout.reading === 'categories' && layout.category === undefined;
  const start = hasTopics ? 0 : (layout.header ?? -1);
  const header = all[start] as Row | undefined;
  const rows = all.slice(start + 1).filter(({ text }) => hasTopics || text !== header?.text);
  const width = header?.cells.length ?? 0;
  const categories = categoriesOf(rows, layout);
  const items = rows.flatMap((row, index): Item | Item[] => {
    const { line, text, cells, group } = row;
    const { word = -1, clue = -1, category: own = -1 } = row.layout ?? {};
    if (isOwn && row.layout)
      return { line, text, word: cells[word], clue: cells[clue], category: cells[own]?.trim() || group };
    if (isLessonNumber(row.whole)) return skip(row);
    if (layout.reading === 'lines') return { line, text, word: row.whole, category: group };
    // A word alone on its line, even where words are not in the first column.
    if (cells.length === 1 && !header && !headings)
      return cells[0] ? { line, text, word: cells[0], category: group } : [];
    const category = categories[index] ?? group;
    if (layout.word !== undefined) {
      const isRule = !cells.some(hasContent) && !/\d/.test(text);
      return isRule
        ? []
        : { line, text, word: cells[layout.word], category, clue: clueOf(row, layout, width, separator) };
    }
    // What was typed after a category may be several words. A cell of a spreadsheet is one.
    return cells.flatMap((cell, column) => {
      const topic = hasTopics ? tidyWord(header?.cells[column] ?? '').replace(/:$/, '') : undefined;
      const words = column === layout.category ? [] : separator ? looseCells(cell) : [cell];
      return words
        .filter(hasContent)
        .map((each) => ({ line, text: each, word: each, category: topic || category }));
    });
  });
  return [...all.slice(0, Math.max(0, start)).map((row) => skip(row)), ...items];
}

/** A name for each column: its heading, or else its first cell. */
export function columnNames({ rows, headings, layout }: ReadTable): string[] {
  const all = [headings ?? [], ...rows.slice(layout?.header ?? 0).map(({ cells }) => cells)].slice(0, 200);
  const width = Math.min(100, Math.max(...all.map(({ length }) => length)));
  return range(width).map((column) => tidyText(all.find((cells) => cells[column]?.trim())?.[column] ?? ''));
}

/** What a choice of columns is tied to, so that a file that has been rearranged is asked about again. */
export function openingOf({ rows, headings }: Table, layout: Layout | null): string[] {
  const cells = headings ?? rows.at(layout?.header ?? 0)?.cells ?? [];
  return cells.slice(0, 20).map((cell) => tidyText(cell.slice(0, MAX_WORD_LENGTH)));
}

/** Headings must be the same. A first row of words may have had one of its cells corrected. */
function fits({ opens, layout }: Picked, table: Table): boolean {
  const now = openingOf(table, layout);
  const changed = opens.filter((cell, column) => cell !== now[column]).length;
  return now.length === opens.length && changed <= (layout?.header === undefined && now.length > 1 ? 1 : 0);
}

export function readTable(
  source: Table,
  id: string,
  { reading, columns, picks }: Choices,
): ReadTable & { items: Item[] } {
  const skipped: Item[] = [];
  const isRecords = source.headings !== undefined;
  const all = isRecords ? source.rows : underHeadings(source.rows, skipped);
  const hasTitles = !isRecords && reading !== 'words';
  const titles = hasTitles ? countTitles(all) : 0;
  const named = hasTitles ? findColumnName(all.slice(titles)) : -1;
  const name = named < 0 ? undefined : all[titles + named];
  skipped.push(...all.slice(0, titles + Math.max(0, named)).map((row) => skip(row)));
  const table = { ...source, rows: all.slice(titles + named + 1), headings: source.headings ?? name?.cells };

  const given = columns && givenLayout(table, columns);
  const asked = typeof given === 'object' ? given : undefined;
  const pick = picks?.find((each) => each.table === id && fits(each, table));
  const found = asked ?? (isRecords ? undefined : findLayout(table, reading));
  const own = source.rows[0].layout;
  const layout = pick ? pick.layout : (found?.layout ?? own ?? null);
  const isOwn = !asked && (!pick || JSON.stringify(pick.layout) === JSON.stringify(own));
  const odd =
    !isRecords && !name && layout?.header === undefined && mayBeTitle(table.rows) ? 'title' : undefined;
  const doubt: Doubt | undefined =
    pick || reading ? undefined : asked ? asked.doubt : (found?.doubt ?? source.doubt ?? odd);
  const items = layout
    ? [...skipped, ...itemsOf({ ...table, headings: source.headings }, layout, isOwn)]
    : [];
  return {
    ...table,
    id,
    layout,
    doubt,
    isPicked: pick !== undefined,
    lacks: typeof given === 'string' ? given : undefined,
    headerLine: (table.rows[layout?.header ?? -1] ?? name)?.line,
    items: isRecords ? items : items.sort((one, other) => one.line - other.line),
  };
}
