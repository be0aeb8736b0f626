/** A text as a table: its lines without comments or notes for other programs, each cut into cells. */
import { decodeHTML } from 'entities/decode';
import { splitLines } from '../../../core/text.js';
import { countWords, hasContent, isWordLike, tidyWord, withoutInvisible } from './cells.js';
import { isTitle } from './names.js';
import { type Separator, findSeparator, hasColumns, looseCells, splitCells } from './separators.js';
import type { Doubt, Layout, Row, Table } from './word-list.js';

type Line = Omit<Row, 'cells'>;

/** How far down a quoted cell may close. */
const MOST_JOINED = 20;
const QUOTED_WHOLE = /^"([^"]*(?:""[^"]*)*)"$/;
/** Longer lines are not searched for quotes, which takes a step of the stack for each. */
const LONGEST_QUOTED = 10_000;
const SEPARATOR_NOTE = /^"?sep=(.?)"?[,;\t]*$/i;

function hasOpenQuote(text: string): boolean {
  return text.includes('"') && text.split('"').length % 2 === 0;
}

/** The last line of the row that starts at `first`. A spreadsheet's cell may hold line breaks. */
function endOfRow(lines: readonly string[], first: number): number {
  const line = lines[first];
  if (!hasOpenQuote(line) || line.trimStart().startsWith('#')) return first;
  const before = line.slice(0, line.replaceAll('""', '..').lastIndexOf('"'));
  const below = lines.slice(first + 1, first + MOST_JOINED).findIndex(hasOpenQuote);
  if (below < 0 || !/(?:^|[,;\t|]) ?$/.test(before)) return first;
  const last = lines[first + 1 + below].replaceAll('""', '..');
  const after = last.slice(last.indexOf('"') + 1);
  return /^(?:[,;\t|]|\s*$)/.test(after) && /\p{L}/u.test(before + after) ? first + 1 + below : first;
}

function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;|]/.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** A spreadsheet that took a whole row for one cell saves it in quotes. */
function unquoted(text: string): string {
  const inside = text.length > LONGEST_QUOTED ? undefined : QUOTED_WHOLE.exec(text)?.[1];
  return inside === undefined ? text : withoutEmptyEnd(inside.replaceAll('""', '"'));
}

/** A `#` after a word starts a comment, and so does a ` # ` after a clue, unless that is a cell of a table. */
function withoutComment(text: string): string {
  const first = text.search(/(?<!&)#/);
  const before = text.slice(0, first);
  // As in `C#`, or over a column of numbers.
  const isSign = /^(?:\p{L}#(?:[,;\t|]|$| -)|"?#"?[,;\t|]\S)/u.test(text.slice(Math.max(0, first - 1)));
  if (first < 0 || isSign) return text;
  const isInTable = /[;\t|]|,\S/.test(`${before}#`) && looseCells(before).some(hasContent);
  const isNumberSign = /[,:-] ?"?#\d/.test(text.slice(Math.max(0, first - 3), first + 2));
  if (!hasColumns(before) && !(isInTable || (isNumberSign && hasContent(before)))) return before;
  const spaced = text.search(isInTable ? /(?: {2}|\t|[,;] )#\s/ : /\s#\s/);
  return spaced < 0 || hasOpenQuote(text.slice(0, spaced)) ? text : text.slice(0, spaced);
}

function readLines(text: string): Line[] {
  const all = splitLines(withoutInvisible(text));
  const lines: Line[] = [];
  for (let first = 0, next; first < all.length; first = next) {
    next = endOfRow(all, first) + 1;
    const written = all.slice(first, next).join(' ');
    const whole = withoutEmptyEnd(withoutComment(unquoted(withoutEmptyEnd(written))));
    const isSetApart = withoutEmptyEnd(all[next] ?? '') === '';
    if (/[^\s,;|"]/.test(whole) && !SEPARATOR_NOTE.test(written.trim()))
      lines.push({ line: first + 1, text: written, whole, isSetApart });
  }
  return lines;
}

// What other programs add to a list: Excel's and Anki's notes, HTML, Hunspell's flags, and frequencies.

const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const BREAKING_TAG = /<\/?(?:br|div|p|li|ul|ol)\b[^<>]*>/gi;
const OTHER_TAG = /<\/?(?:[abiu]|em|strong|span|font|img|su[bp])\b[^<>]*>|\[sound:[^[\]]*\]/gi;
const COUNTS = [
  /(?<=^[\p{L}' ]{0,60}(?:\p{L}-\p{L}{0,40})?\p{L}) {1,20}\d[\d.,]{0,20}$/u,
  /^ {0,20}\d+ {1,20}(?=\p{L})(?!del? |of )/iu,
];

/** What a file says of itself in its first lines. An Anki note has its front and then its back. */
function readDeclared(text: string): { separator?: string; hasHtml: boolean; anki?: Layout } {
  const head = splitLines(text.slice(0, 1000)).slice(0, 10);
  const find = (note: RegExp): string | undefined => head.map((line) => note.exec(line)?.[1]).find(Boolean);
  const note = (name: string): string | undefined => find(new RegExp(`^"?#${name}:([^"]+)`));
  const taken = ['deck', 'guid', 'notetype', 'tags'].map(
    (name) => parseInt(note(`${name} column`) ?? '') - 1,
  );
  const [word, clue] = [0, 1, 2, 3, 4, 5].filter((column) => !taken.includes(column));
  const anki = note('separator');
  const named = anki?.length === 1 ? anki : ANKI_SEPARATORS.get(anki?.trim().toLowerCase() ?? '');
  return {
    separator: find(SEPARATOR_NOTE)?.replace('"', '') ?? named,
    hasHtml: note('html')?.trim() !== 'false',
    anki: anki ? { reading: 'clues', word, clue, category: taken[0] >= 0 ? taken[0] : undefined } : undefined,
  };
}

function withoutHtml(cell: string): string {
  return /[<[&]/.test(cell) ? decodeHTML(cell.replace(BREAKING_TAG, ' ').replace(OTHER_TAG, '')) : cell;
}

/** A Hunspell dictionary opens with its number of words. */
function isHunspell([first, ...rest]: readonly Line[]): boolean {
  const opensWithCount = rest.length > 0 && /^\d+$/.test(first.whole.trim());
  return (
    opensWithCount && (+first.whole === rest.length || rest.some(({ whole }) => /\p{L}\/\S/u.test(whole)))
  );
}

/** Numbering goes up by one and frequencies go down. Other numbers on most lines may be part of the words: `Apolo 11`. */
function findCounts(texts: readonly string[]): { count?: RegExp; doubt?: Doubt } {
  const numbered = texts.filter((text) => /\d/.test(text));
  for (const count of COUNTS) {
    const values = numbered
      .flatMap((text) => count.exec(text) ?? [])
      .map((number) => +number.replace(/\D/g, ''));
    if (values.length <= Math.max(1, texts.length / 2)) continue;
    const isNumbering =
      values[1] > 1 && values.every((value, at) => value === 1 || value === values[at - 1] + 1);
    const isFrequency = values[0] >= 100 && values.every((value, at) => value <= (values[at - 1] ?? value));
    if (isNumbering || isFrequency) return { count };
    if (!texts.some(hasColumns)) return { count, doubt: 'numbers' };
  }
  return {};
}

/** `Año de nieves, año de bienes`, or `Hola, ¿qué tal?` */
function isProse(text: string, leastWords = 2): boolean {
  const [start] = text.split(',', 1);
  const hasOnlyCommas = /^[^;\t|"]*$/.test(text) && text.includes(', ') && !/,\S/.test(text);
  return hasOnlyCommas && !hasColumns(start) && (countWords(start) >= leastWords || /[?!]$/.test(text));
}

/** Whether some lines are phrases with a comma, and the rest have no columns. */
function isAllProse(texts: readonly string[]): boolean {
  const [cut, uncut] = [true, false].map((wanted) => texts.filter((text) => hasColumns(text) === wanted));
  const leastWords = uncut.filter((text) => !isWordLike(text) || countWords(text) > 2).length > 0 ? 2 : 3;
  return 4 * uncut.length >= texts.length && cut.every((text) => isProse(text, leastWords));
}

/** A line that lacks the file's separator may have another. */
function rowOf(line: Line, separator: Separator | undefined, text: string): Row {
  const own = separator ? splitCells(text, separator) : [];
  if (own.length > 1) return { ...line, cells: own };
  const other = hasColumns(text) ? !isProse(text) && findSeparator([text]) : undefined;
  if (other !== undefined) return { ...line, cells: other ? splitCells(text, other) : [text] };
  const loose = looseCells(text).filter((cell) => tidyWord(cell) !== '');
  return { ...line, cells: [loose.find(hasContent) ?? loose[0] ?? ''] };
}

export function readTextTable(text: string): Table {
  const lines = readLines(text);
  const { separator: given, hasHtml, anki } = readDeclared(text);
  if (!anki && isHunspell(lines))
    return { rows: lines.slice(1).map((line) => ({ ...line, cells: line.whole.split(/\/|\s\w\w:|\t/, 1) })) };
  // Neither a heading nor a title says anything of the columns.
  const written = lines
    .map(({ whole }) => whole)
    .filter((whole, index) => !/^\W{0,9}\[(?!sound:)|:$/.test(whole) || (index > 0 && /[,;\t|]/.test(whole)))
    .filter((whole, index) => index > 0 || !isTitle(whole) || /[,;\t|]/.test(whole));
  const { count, doubt } = anki ? {} : findCounts(written);
  const uncounted = (whole: string): string => (count ? whole.replace(count, '') : whole);
  const body = written.map(uncounted);
  const isGiven = given && body.some((whole) => splitCells(whole, given).filter(hasContent).length > 1);
  const separator = isGiven ? given : findSeparator(body);
  const rows = lines.map((line): Row => {
    const row =
      anki && isGiven
        ? { ...line, cells: splitCells(line.whole, given) }
        : rowOf(line, separator, uncounted(line.whole));
    return { ...row, cells: hasHtml ? row.cells.map(withoutHtml) : row.cells };
  });
  if (!separator) return { rows, doubt };
  const table = { rows, separator: typeof separator === 'string' ? separator : undefined };
  if (anki) return { ...table, usual: anki };
  const hasTitle = lines[0].isSetApart && !lines[1]?.isSetApart && !hasColumns(body[0]);
  const isRun = body.length === 2 && looseCells(body[1]).length > 2;
  if (separator === ',' && !isRun && isAllProse(body.slice(Number(hasTitle))))
    return { ...table, usual: { reading: 'lines' }, doubt: 'columns' };
  const hasStray = body.some((whole) => splitCells(whole, separator).length === 1 && hasColumns(whole));
  return { ...table, doubt: hasStray ? 'columns' : undefined };
}
