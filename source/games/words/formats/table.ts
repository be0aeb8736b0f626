/** The words of a table, whatever file it came from: titles and headings are set aside, and the rest is laid out. */
import { range } from '../../../core/lists.js';
import { countWords, hasContent, share, tidyText, tidyWord } from './cells.js';
import { findLayout, givenLayout } from './layout.js';
import { isLessonNumber, isListName, isTitle, isTopic, mayBeHeading } from './names.js';
import { looseCells } from './separators.js';
import { type Choices, type Item, type Layout, MAX_WORD_LENGTH, type Row, type Table } from './word-list.js';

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
const MOST_TITLE_LINES = 3;

function skip({ line, text }: Row, reason: Item['reason'] = { key: 'title' }): Item {
  return { line, text, reason };
}

function isAlone({ cells }: Row): boolean {
  return cells.length === 1 || cells.filter(hasContent).length <= 1;
}

function wordOf({ cells }: Row): string {
  return tidyWord(cells.find(hasContent) ?? '');
}

/** Puts each row under the heading above it: `[frutas]`, or `Frutas:` alone on its line. */
function underHeadings(all: readonly Row[], skipped: Item[]): Row[] {
  let group: string | undefined;
  return all.flatMap((row) => {
    const label = row.whole.endsWith(':') && isAlone(row) ? row.whole.slice(0, -1) : '';
    const isBracketed = /^[\s,;|"“”]*\[(?!sound:)/.test(row.whole);
    if (!isBracketed && !(label && hasContent(label))) return group ? { ...row, group } : row;
    const name = isBracketed ? tidyText(HEADING.exec(row.text)?.[1] ?? '') : tidyWord(label);
    const isLong = name.length > MAX_WORD_LENGTH;
    if (!name) skipped.push(skip(row, { key: 'bad-category' }));
    if (isLong) skipped.push(skip(row, { key: 'long-category', most: MAX_WORD_LENGTH }));
    // The words under a broken heading must not get the previous heading as their category.
    group = isLong || (!isBracketed && isListName(name)) ? undefined : name;
    return [];
  });
}

/** How many of the first rows name the list: by their words, or as a phrase set apart from a table or a heading. */
function countTitles(rows: readonly Row[]): number {
  const top = rows.slice(0, Math.min(MOST_TITLE_LINES, rows.length - 1));
  const gap = top.findLastIndex((row) => row.isSetApart && isAlone(row));
  const isOverName = top.some((row, at) => row.isSetApart && isListName(wordOf(rows[at + 1])));
  const isOverTable = gap >= 0 && (isOverName || share(rows, isAlone) <= 0.5);
  const isDated = top[0].isSetApart && /\d/.test(wordOf(top[0])) && standsOut(rows);
  // `Tema 3: los ríos` is no word and its clue.
  const isNumbered = /^[^,;\t|\d]*\d[^,;\t|]*$/.test(top[0].whole) && !isTitle(rows[1].whole);
  const first = top.findIndex((row, index) => {
    if (!isAlone(row)) return !(index === 0 && isNumbered && isTitle(row.cells[0]));
    const isName = countWords(row.whole) > 1 || isTopic(row.whole);
    return !(isTitle(row.whole) || (isName && (isOverTable ? index <= gap : isDated && index === 0)));
  });
  return first < 0 ? top.length : first;
}

/** Whether the first word is written as few of the rest are: with digits or signs, in capitals, or with one. */
function standsOut(rows: readonly Row[]): boolean {
  const [first, ...rest] = rows.slice(0, 200).map(wordOf);
  const isUnlike = (way: RegExp): boolean => way.test(first) && share(rest, (word) => way.test(word)) < 0.2;
  return rest.length > 1 && [/[^\p{L} '-]/u, /^\P{Ll}+$/u, /^\p{Lu}/u].some(isUnlike);
}

/** Whether a first word that stands alone may be a title or an unknown heading. */
function mayBeTitle(rows: readonly Row[]): boolean {
  const [first, second] = rows;
  if (rows.length < 3 || first.group || !isAlone(first)) return false;
  const isApart = first.isSetApart === true && (!second.isSetApart || second.group !== undefined);
  return isApart || standsOut(rows) || mayBeHeading(wordOf(first));
}

function itemsOf({ rows: all, separator = '', headings }: Table, layout: Layout): Item[] {
  const { reading, word, clue = -1, category: column = -1 } = layout;
  const hasTopics = reading === 'categories' && column < 0;
  const start = hasTopics ? 0 : (layout.header ?? -1);
  const header = all[start] as Row | undefined;
  const rows = all.slice(start + 1).filter(({ text }) => hasTopics || text !== header?.text);
  // A spreadsheet saves merged cells as one name and then blanks.
  const names = column < 0 ? [] : rows.map(({ cells }) => cells[column]?.trim()).filter(Boolean);
  const isMerged = column < (word ?? Infinity) && new Set(names).size === names.length;
  // A clue in the last column is put together again if it was cut for want of quotes.
  const mayBeCut =
    /^[,;]$/.test(separator) && clue > Math.max(word ?? 0, column, (header?.cells.length ?? 0) - 2);
  let above = '';
  const items = rows.flatMap((row): Item | Item[] => {
    const { line, text, cells, group } = row;
    if (!headings && isLessonNumber(row.whole)) return skip(row);
    if (reading === 'lines') return { line, text, word: row.whole, category: group };
    // A word alone on its line, even where words are not in the first column.
    if (cells.length === 1 && !header) return cells[0] ? { line, text, word: cells[0], category: group } : [];
    above = cells[column]?.replace(/ # .*/, '').trim() || (isMerged ? above : '');
    const category = above || group;
    if (word !== undefined) {
      const wasCut = mayBeCut && cells.slice(clue + 1).every((cell) => header || cell.startsWith(' '));
      const whole = wasCut ? cells.slice(clue).join(separator) : cells[clue];
      const item = { line, text, word: cells[word], category, clue: whole };
      return headings || cells.some(hasContent) || /\d/.test(text) ? item : [];
    }
    // What was typed after a category may be several words. A cell of a spreadsheet is one.
    return cells.flatMap((cell, at) => {
      const topic = hasTopics ? tidyWord(header?.cells[at] ?? '').replace(/:$/, '') : '';
      const words = (at === column ? [] : separator ? looseCells(cell) : [cell]).filter(hasContent);
      return words.map((each) => ({ line, text: each, word: each, category: topic || category }));
    });
  });
  return [...all.slice(0, Math.max(0, start)).map((row) => skip(row)), ...items];
}

/** A name for each column: its heading, or else its first cell. */
export function columnNames({ rows, headings, layout }: ReadTable): string[] {
  const all = [headings ?? [], ...rows.slice(layout?.header ?? 0).map(({ cells }) => cells)].slice(0, 200);
  const width = Math.min(100, Math.max(...all.map((cells) => cells.findLastIndex(Boolean) + 1)));
  return range(width).map((column) => tidyText(all.find((cells) => cells[column]?.trim())?.[column] ?? ''));
}

/** What a choice of columns is tied to, so that a file that has been rearranged is asked about again. */
export function openingOf({ rows, headings }: Table, layout: Layout | null): string[] {
  const cells = headings ?? rows.at(layout?.header ?? 0)?.cells ?? [];
  return cells.slice(0, 20).map((cell) => tidyText(cell.slice(0, MAX_WORD_LENGTH)));
}

/** Headings must be the same. A first row of words may have had one of its cells corrected. */
function fits(table: Table, opens: readonly string[], layout: Layout | null): boolean {
  const now = openingOf(table, layout);
  const changed = opens.filter((cell, column) => cell !== now[column]).length;
  return now.length === opens.length && changed <= (layout?.header === undefined && now.length > 1 ? 1 : 0);
}

export function readTable(source: Table, id: string, choices: Choices): ReadTable & { items: Item[] } {
  const { reading, columns, picks } = choices;
  const { headings } = source;
  const skipped: Item[] = [];
  const all = headings ? source.rows : underHeadings(source.rows, skipped);
  const hasTitles = !headings && reading !== 'words' && all.length > 1;
  const titles = hasTitles ? countTitles(all) : 0;
  const next = all[titles];
  const name = hasTitles && all[titles + 1] && isAlone(next) && isListName(wordOf(next)) ? next : undefined;
  const table = { ...source, rows: all.slice(titles + (name ? 1 : 0)), headings: headings ?? name?.cells };

  const given = columns && givenLayout(table, columns);
  const asked = typeof given === 'object' ? given : undefined;
  const pick = picks?.find((each) => each.table === id && fits(table, each.opens, each.layout));
  const found = asked ?? (headings && source.usual ? { layout: source.usual } : findLayout(table, reading));
  const { layout } = pick ?? found;
  const isOdd = !table.headings && layout?.header === undefined && mayBeTitle(table.rows);
  const doubt = asked ? asked.doubt : (found.doubt ?? source.doubt ?? (isOdd ? 'title' : undefined));
  skipped.push(...all.slice(0, titles).map((row) => skip(row)));
  const items = layout ? [...skipped, ...itemsOf({ ...table, headings }, layout)] : [];
  return {
    ...table,
    id,
    layout,
    doubt: pick || reading ? undefined : doubt,
    isPicked: pick !== undefined,
    lacks: typeof given === 'string' ? given : undefined,
    headerLine: (table.rows[layout?.header ?? -1] ?? name)?.line,
    items: headings ? items : items.sort((one, other) => one.line - other.line),
  };
}
