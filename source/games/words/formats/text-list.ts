/** A list as text: a word a line, words with their clues, or a table, with or without headings among them. */
import { decodeHTML } from 'entities/decode';
import { splitLines } from '../../../core/text.js';
import { countWords, hasContent, isWordLike, tidyText, tidyWord } from './cells.js';
import { type Columns, guessLayout } from './layout.js';
import { type ListLine, SEPARATOR_NOTE, readLines } from './lines.js';
import { isListName, isTitle, isTopic } from './names.js';
import { MARK, type Separator, findSeparator, hasColumns, looseCells, splitCells } from './separators.js';
import { type Row, readTable } from './table.js';
import type { Contents, Item, Note, Reading } from './word-list.js';

// What other programs add to a list: Excel's and Anki's notes, HTML, Hunspell's flags, and frequencies.

/** What a file says of itself in its first lines. Columns count from 0. */
type Declared = {
  readonly separator?: string;
  readonly isAnki: boolean;
  readonly hasHtml: boolean;
  readonly deckColumn?: number;
  readonly otherColumns: readonly number[];
};

const ANKI_SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' };
const BREAKING_TAG = /<\/?(?:br|div|p|li|ul|ol)\b[^<>]*>/gi;
const OTHER_TAG = /<\/?(?:[abiu]|em|strong|span|font|img|su[bp])\b[^<>]*>|\[sound:[^[\]]*\]/gi;
const COUNT_AFTER = /(?<=\p{L}) {1,20}\d[\d.,]{0,20}$/u;
const COUNT_BEFORE = /^ {0,20}\d+ {1,20}(?=\p{L})/u;

function lookUp(table: Readonly<Record<string, string>>, name: string): string | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function readDeclared(text: string): Declared {
  const head = splitLines(text.slice(0, 1000)).slice(0, 10);
  const note = (name: string): string | undefined =>
    head.map((line) => new RegExp(`^"?#${name}:([^"]+)`).exec(line)?.[1]).find(Boolean);
  const columns = (...names: string[]): number[] =>
    names.map((name) => parseInt(note(`${name} column`) ?? '') - 1).filter((column) => column >= 0);
  const anki = note('separator');
  const excel = head.map((line) => SEPARATOR_NOTE.exec(line)?.[1]).find(Boolean);
  const named = anki?.length === 1 ? anki : lookUp(ANKI_SEPARATORS, anki?.trim().toLowerCase() ?? '');
  return {
    separator: excel === '"' ? undefined : (excel ?? named),
    isAnki: anki !== undefined,
    hasHtml: note('html')?.trim() !== 'false',
    deckColumn: columns('deck')[0],
    otherColumns: columns('guid', 'notetype', 'tags'),
  };
}

function withoutHtml(cell: string): string {
  return decodeHTML(cell.replace(BREAKING_TAG, ' ').replace(OTHER_TAG, ''));
}

function mapContent(lines: readonly ListLine[], change: (content: string) => string): ListLine[] {
  return lines.map((line) => ({ ...line, content: change(line.content) }));
}

/** A Hunspell dictionary opens with its number of words, and a frequency list has a count on most lines. */
function withoutCounts(lines: readonly ListLine[]): readonly ListLine[] {
  if (lines.length > 1 && /^\d+$/.test(lines[0].content.trim())) {
    const words = lines.slice(1);
    if (Number(lines[0].content) === words.length || words.some(({ content }) => /\p{L}\/\S/u.test(content)))
      return mapContent(words, (content) => content.split(/\/|\s\w\w:/, 1)[0]);
  }
  return [COUNT_AFTER, COUNT_BEFORE].reduce((kept, count) => {
    const counted = kept.filter(
      ({ content }) => count.test(content) && !/[;|\t:]|[\p{L}"],| - /u.test(content),
    );
    return counted.length > Math.max(1, kept.length / 2)
      ? mapContent(kept, (content) => content.replace(count, ''))
      : kept;
  }, lines);
}

const HEADING = /^[\s,;|"“”]*\[([^[\]]*)\][\s,;:|"“”]*(?:#.*)?$/;
const OPEN_HEADING = /^[\s,;|"“”]*\[(?!sound:)/;
const MOST_TITLE_LINES = 3;

/** `[frutas]`, or `Frutas:` alone on its line. */
function headingOf({ line, text, content }: ListLine): Item | undefined {
  if (OPEN_HEADING.test(content)) {
    const name = tidyText(HEADING.exec(text)?.[1] ?? '');
    return name
      ? { kind: 'heading', line, text, name }
      : { kind: 'skipped', line, text, reason: { key: 'bad-category' } };
  }
  const name = content.slice(0, -1);
  const isHeading = content.endsWith(':') && hasContent(name) && !hasColumns(name);
  return isHeading
    ? { kind: 'heading', line, text, name: isListName(name) ? '' : tidyWord(name) }
    : undefined;
}

/** How many of the first lines name the list. Above a table, so does a phrase with a blank line below it. */
function countTitles(lines: readonly ListLine[]): number {
  const isTable = lines.filter(({ content }) => hasColumns(content)).length >= lines.length / 2;
  const isAlone = ({ content }: ListLine): boolean => !hasColumns(content);
  const top = lines.slice(0, Math.min(MOST_TITLE_LINES, lines.length - 1));
  const first = top.findIndex((line, index) => {
    const isBlock = isAlone(line) && top.slice(index).some((each) => each.isSetApart && isAlone(each));
    if (isTable && isBlock && (countWords(line.content) > 1 || isTopic(line.content))) return false;
    if (!isTitle(line.content)) return true;
    const isNumberedTitle = index === 0 && !isTitle(lines[1].content) && isNumbered(line);
    return !isAlone(line) && !isNumberedTitle;
  });
  return first < 0 ? top.length : first;
}

/** `Tema 3: los ríos`, which is no word and its clue. */
function isNumbered({ content }: ListLine): boolean {
  return /^[^,;\t|]*\d[^,;\t|]*$/.test(content.slice(0, 100)) && isTitle(splitCells(content, MARK)[0]);
}

function readColumn(lines: readonly ListLine[]): Contents {
  const items = lines.flatMap(({ line, text, content }): Item[] => {
    const cells = looseCells(content).filter((cell) => tidyWord(cell) !== '');
    return cells.length === 0 ? [] : [{ kind: 'word', line, text, word: cells.find(hasContent) ?? cells[0] }];
  });
  return { items, notes: [] };
}

/** The line that names a single column: the first, or one that stands below a title and a blank line. */
function findColumnName(lines: readonly ListLine[]): number {
  return lines
    .slice(0, Math.min(MOST_TITLE_LINES + 1, lines.length - 1))
    .findIndex(
      ({ content }, index) =>
        !hasColumns(content) &&
        isListName(looseCells(content).find(hasContent) ?? '') &&
        (index === 0 || (lines[index - 1].isSetApart && countWords(lines[0].content) > 1)),
    );
}

/** A line that lacks the file's separator may have another. */
function rowOf({ line, text, content }: ListLine, separator: Separator, declared: Declared): Row {
  const own = splitCells(content, separator);
  const other = own.length === 1 && !declared.isAnki ? findSeparator([content]) : undefined;
  const cells = (other ? splitCells(content, other) : own).map((cell, column) =>
    declared.otherColumns.includes(column) ? '' : declared.hasHtml ? withoutHtml(cell) : cell,
  );
  return { line, text, cells };
}

/** An Anki note has its front and then its back. */
function ankiLayout({ deckColumn, otherColumns }: Declared): Columns {
  const [word, clue] = [0, 1, 2, 3, 4, 5].filter(
    (each) => each !== deckColumn && !otherColumns.includes(each),
  );
  return { reading: 'clues', word, clue, category: deckColumn };
}

/** `volcán: una montaña` is a word and its clue, and `frutas: pera, uva` a category and its words. */
function markedLayout(rows: readonly Row[], reading: Reading | undefined): Columns {
  const pairs = rows.map(({ cells }) => cells).filter(({ length }) => length > 1);
  const lists = pairs.filter(([name, rest]) => {
    const words = looseCells(rest).filter(hasContent);
    return isTopic(name) && words.length > 1 && words.every(isWordLike);
  });
  if (reading === 'categories' || (!reading && lists.length >= pairs.length / 2))
    return { reading: 'categories', category: 0 };
  return guessLayout(pairs, 'clues');
}

function readBody(lines: readonly ListLine[], declared: Declared, reading: Reading | undefined): Contents {
  const found = findSeparator(lines.map(({ content }) => content));
  const { separator: given = '' } = declared;
  const isGiven =
    given !== '' && lines.some(({ content }) => splitCells(content, given).filter(hasContent).length > 1);
  const separator = isGiven ? given : found;
  if (!separator) return readColumn(lines);
  const rows = lines.map((line) => rowOf(line, separator, declared));
  let usual: Columns | undefined;
  if (declared.isAnki) usual = ankiLayout(declared);
  else if (separator === MARK) usual = markedLayout(rows, reading);
  return readTable(rows, {
    reading,
    usual,
    separator: typeof separator === 'string' ? separator : undefined,
  });
}

export function readTextList(text: string, reading?: Reading): Contents {
  const headings: Item[] = [];
  const others = readLines(text).filter((line) => {
    const heading = headingOf(line);
    if (heading) headings.push(heading);
    return !heading;
  });
  const lines = withoutCounts(others);
  const isAllWords = reading === 'words';
  const known = isAllWords ? 0 : countTitles(lines);
  const named = isAllWords ? -1 : findColumnName(lines.slice(known));
  const titles = lines.slice(0, known + Math.max(0, named)).map(({ line, text: written }): Item => ({
    kind: 'skipped',
    line,
    text: written,
    reason: { key: 'title' },
  }));
  const header: Note[] = named < 0 ? [] : [{ key: 'header', line: lines[titles.length].line }];
  const body = readBody(lines.slice(titles.length + header.length), readDeclared(text), reading);
  return {
    items: [...headings, ...titles, ...body.items].sort((one, other) => one.line - other.line),
    notes: [...header, ...body.notes],
  };
}
