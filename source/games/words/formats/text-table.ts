/** A text as a table: its lines without comments or notes for other programs, each cut into cells. */
import { decodeHTML } from 'entities/decode';
import { splitLines } from '../../../core/text.js';
import { countWords, hasContent, isBare, isWordLike, tidyWord, withoutInvisible } from './cells.js';
import { isTitle } from './names.js';
import { type Separator, findSeparator, hasColumns, looseCells, splitCells } from './separators.js';
import type { Layout, Row, Table } from './word-list.js';

const QUOTED = '"(?:[^"]|""){0,2000}"';
/** A cell in quotes may hold line breaks, if it stands beside a separator. Other quotes, and comments, end with their line. */
const QUOTED_CELL = new RegExp(
  `^#.*|(?<=[,;\t|] ?)${QUOTED}(?=[,;\t|]| *$)|^${QUOTED}(?=[,;\t|][,;\t| ]*[^\\s,;|])|(?:"[^"\n\r]*"){1,99}`,
  'gm',
);
/** A spreadsheet that took a whole row for one cell saves it in quotes. */
const QUOTED_ROW = new RegExp(`^${QUOTED}$`);
const EMPTY_END = /(?<![\s,;|])[\s,;|]+$/;
const SEPARATOR_NOTE = /^\s*"?sep=(.?)"?[,;\t]*$/im;
const ANKI_SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' };
const BREAKING_TAG = /<\/?(?:br|div|p|li|ul|ol)\b[^<>]*>/gi;
const OTHER_TAG = /<\/?(?:[abiu]|em|strong|span|font|img|su[bp])\b[^<>]*>|\[sound:[^[\]]*\]/gi;
/** A frequency after a word, and a frequency or a number before it. */
const COUNTS = [
  /(?<=^[\p{L}' ]{0,60}(?:\p{L}-\p{L}{0,40})?\p{L}) {1,20}\d[\d.,]{0,20}$/u,
  /^ {0,20}\d+ {1,20}(?=\p{L})(?!del? |of )/iu,
];

/** A `#` after a word starts a comment, and so does a ` # ` after a clue, unless that is a cell of a table. */
function withoutComment(text: string): string {
  // In `C#`, in `&#233;` and over a column of numbers it is only a sign.
  const first = text.includes('#') ? text.search(/(?<!&|\p{L}(?=#(?:[,;\t|]|$| -)))#(?!"?[,;\t|]\S)/u) : -1;
  if (first < 0) return text;
  const before = text.slice(0, first);
  const isInTable = /[;\t|]|,\S/.test(`${before}#`);
  const mayOpenCell = isInTable || /\d/.test(text.charAt(first + 1));
  if (!hasColumns(mayOpenCell ? `${before}x` : before)) return before;
  const spaced = text.search(isInTable ? /(?: {2}|\t|(?<=[,;|"]) )#\s/ : /\s#\s/);
  return spaced < 0 || text.slice(0, spaced).split('"').length % 2 === 0 ? text : text.slice(0, spaced);
}

function readLines(source: string): Omit<Row, 'cells'>[] {
  // No text has a NUL, so one can stand for a line break inside a cell.
  const all = splitLines(
    withoutInvisible(source).replace(QUOTED_CELL, (cell) => splitLines(cell).join('\0')),
  );
  let breaks = 0;
  return all.flatMap((joined, index) => {
    const line = index + 1 + breaks;
    const pieces = joined.split('\0');
    const text = pieces.join(' ');
    breaks += pieces.length - 1;
    const bare = text.replace(EMPTY_END, '');
    const row = QUOTED_ROW.test(bare) ? bare.slice(1, -1).replaceAll('""', '"') : bare;
    const whole = withoutComment(row).replace(EMPTY_END, '');
    const isSetApart = !/[^\s,;|"]/.test(all[index + 1] ?? '');
    return /[^\s,;|"]/.test(whole) && !SEPARATOR_NOTE.test(text) ? { line, text, whole, isSetApart } : [];
  });
}

/** What Excel or Anki says of a file in its first lines. An Anki note has its front and then its back. */
function readNotes(head: string): { given?: string; hasHtml: boolean; usual?: Layout } {
  const note = (name: string): string => new RegExp(`^"?#${name}:([^"\r\n]+)`, 'm').exec(head)?.[1] ?? '';
  const taken = ['deck', 'guid', 'notetype', 'tags'].map((name) => parseInt(note(`${name} column`)) - 1);
  const [word, clue] = [0, 1, 2, 3, 4, 5].filter((column) => !taken.includes(column));
  const anki = note('separator');
  const named = Object.entries(ANKI_SEPARATORS).find(([name]) => name === anki.trim().toLowerCase());
  return {
    given: SEPARATOR_NOTE.exec(head)?.[1].replace('"', '') ?? named?.[1] ?? anki,
    hasHtml: note('html').trim() !== 'false',
    usual: anki
      ? { reading: 'clues', word, clue, category: taken[0] >= 0 ? taken[0] : undefined }
      : undefined,
  };
}

function withoutHtml(cell: string): string {
  return /[<[&]/.test(cell) ? decodeHTML(cell.replace(BREAKING_TAG, ' ').replace(OTHER_TAG, '')) : cell;
}

/** `Año de nieves, año de bienes`, or `Hola, ¿qué tal?` */
function isProse(text: string, leastWords = 2): boolean {
  const [start] = text.split(',', 1);
  const hasOnlyCommas = /,\s/.test(text) && !/[;\t|"]|,\S/.test(text);
  return hasOnlyCommas && !hasColumns(start) && (countWords(start) >= leastWords || /[?!]$/.test(text));
}

/** Whether some lines are phrases with a comma, and the rest have no columns. */
function isAllProse(texts: readonly string[]): boolean {
  const uncut = texts.filter((text) => !hasColumns(text));
  const least = uncut.some((text) => !isWordLike(text) || countWords(text) > 2) ? 2 : 3;
  return 4 * uncut.length >= texts.length && texts.every((text) => !hasColumns(text) || isProse(text, least));
}

/** A line that lacks the file's separator may have another. */
function cellsOf(text: string, separator?: Separator): string[] {
  const own = separator ? splitCells(text, separator) : [];
  if (own.length > 1) return own;
  if (isBare(text)) return [text];
  if (hasColumns(text)) return isProse(text) ? [text] : splitCells(text, findSeparator([text]) ?? ',');
  const loose = looseCells(text);
  return [loose.find(hasContent) ?? loose.find(tidyWord) ?? ''];
}

export function readTextTable(source: string): Table {
  const lines = readLines(source);
  const { given, hasHtml, usual } = readNotes(source.slice(0, 1000));
  const texts = lines.map(({ whole }) => whole);
  // A Hunspell dictionary opens with its number of words, and has flags after them.
  if (/^\s*\d+$/.test(texts[0]) && (+texts[0] === texts.length - 1 || /\p{L}\/\S/u.test(source)))
    return { rows: lines.slice(1).map((line) => ({ ...line, cells: line.whole.split(/\/|\s\w\w:|\t/, 1) })) };
  // Neither a heading nor a title says anything of the columns.
  const written = texts.filter(
    (text, at) =>
      /[,;\t|]/.test(text) || !(/^\W{0,9}\[(?!sound:)|:$/.test(text) || (at === 0 && isTitle(text))),
  );
  // Beside a clue only a numbering is taken off, so `3 cerditos - cuento` keeps its number.
  const mayCount = !usual && (!written.some(hasColumns) || written.some((text) => /^\s*1 /.test(text)));
  const numbered = mayCount ? written.filter((text) => /\d/.test(text)) : [];
  const count = COUNTS.find(
    (each) => numbered.filter((text) => each.test(text)).length > Math.max(1, written.length / 2),
  );
  const uncounted = (text: string): string => (count ? text.replace(count, '') : text);
  const body = written.map(uncounted);
  const isGiven = given && body.some((text) => splitCells(text, given).filter(hasContent).length > 1);
  const separator = isGiven ? given : findSeparator(body);
  const rows = lines.map(({ line, text, whole, isSetApart }): Row => {
    const cells = usual && isGiven ? splitCells(whole, given) : cellsOf(uncounted(whole), separator);
    return { line, text, whole, isSetApart, cells: hasHtml ? cells.map(withoutHtml) : cells };
  });
  if (!separator) return { rows, doubt: count && 'numbers' };
  const table = { rows, separator: typeof separator === 'string' ? separator : undefined, usual };
  if (usual) return table;
  const hasTitle = lines[0].isSetApart && !lines[1]?.isSetApart && !hasColumns(body[0]);
  const isRun = body.length === 2 && looseCells(body[1]).length > 2;
  if (separator === ',' && !isRun && isAllProse(body.slice(Number(hasTitle))))
    return { ...table, usual: { reading: 'lines' }, doubt: 'columns' };
  const hasStray = body.some((text) => splitCells(text, separator).length === 1 && hasColumns(text));
  return { ...table, doubt: hasStray ? 'columns' : count && 'numbers' };
}
