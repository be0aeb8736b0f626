/** Reading a class from a text file or a spreadsheet. */
import { CsvError, parse } from 'csv-parse/sync';
import { groupBy } from '../../../core/lists.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { fold, printable, splitLines } from '../../../core/text.js';
import { sortedByName } from '../../../store/player.js';
import type { LoadedFile } from '../commands/list-files.js';
import { withoutInvisible } from '../formats/cells.js';
import { MAX_NAME_LENGTH, MAX_PUPILS, nameKey, plainName } from './names.js';

const GIVEN = /^(?:nombres?(?: de pila| propio)?|(?:first|given) ?names?|forenames?|names?)$/;
const SURNAME =
  /^(?:(?:primer|segundo|[12]\S*) )?apellidos?(?: ?[12]| paterno| materno)?$|^(?:last ?|family |sur)names?$/;
const WHOLE =
  /^(?:(?:nombre (?:del?|de la) )?(?:alumn[oa]s?(?:\/as?)?|alumnado|estudiantes?)|(?:pupil|student)s?(?: name)?|full name|nombre completo|nombres?(?: y)? apellidos?|apellidos?(?: y)? nombres?)$/;
const TITLE =
  /^(?:clase|curso|grupo|lista|listado|alumn[oa]s|class|year|grade|group)\b|^\d\S* ?[a-z]?$|^\d ?[ºª°]/;

/** A row's number, a date, an address, or a group such as `3ºB` or `A`. */
const NO_NAME = /^[\d#]|@|^.$|^\P{L}*$/u;
const MOST_PARTS = 3;
const MOST_ABOVE_HEADINGS = 10;

function tidy(cell: string): string {
  const visible = withoutInvisible(cell).replaceAll('\0', '').replace(/\s+/g, ' ');
  return printable(
    visible.trim().replace(/^(?:[-–—*•·\uf0b7]|\d+ ?(?:\.-|[.)-])|\d+(?= )) *(?=\p{L})(?![ºª])/u, ''),
  ).normalize('NFC');
}

function headingOf(cell: string): string {
  return plainName(cell).replace(/\(s\)/g, 's').replace(/:$/, '');
}

function isHeading(cell: string): boolean {
  return [GIVEN, SURNAME, WHOLE].some((pattern) => pattern.test(headingOf(cell)));
}

/** Surnames stay first if the file has them first, so that the sheet is in the teacher's order. */
function underHeadings(headings: readonly string[], row: readonly string[]): string {
  const columns = (pattern: RegExp): number[] =>
    headings.flatMap((heading, index) => (pattern.test(headingOf(heading)) ? index : []));
  const joined = (indexes: readonly number[]): string =>
    indexes
      .map((index) => row[index] ?? '')
      .join(' ')
      .trim();
  const [whole, given, surnames] = [WHOLE, GIVEN, SURNAME].map(columns);
  const inWhole = joined(whole.slice(0, 1));
  if (given.length + surnames.length === 0 || (whole.length > 0 && /\p{L}/u.test(inWhole))) return inWhole;
  const parts = [joined(given.slice(0, 1)), joined(surnames)].filter(Boolean);
  return surnames[0] < given[0] ? parts.reverse().join(', ') : parts.join(' ');
}

export type NamesProblem =
  | { readonly key: 'noNames' | 'tooMany' | 'unclear' | 'several' | 'garbled' }
  | { readonly key: 'tooLong' | 'twice'; readonly name: string };

/** `separator` is what parted the cells, which is a comma in "López García, María". */
function namesIn(rows: readonly string[][], separator: string | undefined): string[] | undefined {
  const top = rows.slice(0, MOST_ABOVE_HEADINGS).findIndex((row) => row.some(isHeading));
  const headings = rows[top] ?? [];
  const body = rows.slice(top + 1);
  // A comma that was not quoted has moved the cells after it.
  if (
    separator === ',' &&
    headings.length > 1 &&
    body.some((row) => row.findLastIndex(Boolean) >= headings.length)
  )
    return undefined;
  if (headings.filter(Boolean).length > 1) return body.map((row) => underHeadings(headings, row));
  const hasTitle =
    top < 0 &&
    rows.length > 1 &&
    rows[0].filter(Boolean).length === 1 &&
    TITLE.test(fold(rows[0].join(''))) &&
    !TITLE.test(fold(rows[1].join('')));
  const parts = body.slice(hasTitle ? 1 : 0).map((row) => {
    const cells = row.filter(Boolean);
    return cells.length === 1 ? cells : cells.filter((cell) => !NO_NAME.test(cell));
  });
  const most = separator === ',' || parts.length === 1 ? 2 : MOST_PARTS;
  if (parts.some(({ length }) => length > most)) return undefined;
  return parts.map((cells) => cells.join(separator === ',' ? ', ' : ' '));
}

/** One name a row, in alphabetical order. */
function parseNames(
  table: readonly (readonly string[])[],
  separator?: string,
): Result<string[], NamesProblem> {
  const rows = table
    .map((row) => row.map(tidy))
    .filter((row) => row.some(Boolean) && !row[0].startsWith('# '));
  const names = namesIn(rows, separator)?.filter((name) => /[\p{L}\d]/u.test(name));
  if (!names) return fail({ key: 'unclear' });
  if (names.length === 0) return fail({ key: 'noNames' });
  if (names.length > MAX_PUPILS) return fail({ key: 'tooMany' });
  const long = names.find(({ length }) => length > MAX_NAME_LENGTH);
  if (long) return fail({ key: 'tooLong', name: long });
  const twice = [...groupBy(names, nameKey).values()].find(({ length }) => length > 1);
  return twice ? fail({ key: 'twice', name: twice[0] }) : ok(sortedByName(names, (name) => name));
}

/** The one that most lines have. Between equals a comma comes last, since it may be part of a name. */
function separatorOf(text: string): string {
  const lines = splitLines(text);
  const linesWith = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const [best] = [';', '\t'].sort((one, other) => linesWith(other) - linesWith(one));
  return 2 * linesWith(best) >= linesWith(',') ? best : ',';
}

function namesOfText(text: string): Result<string[], NamesProblem> {
  const delimiter = separatorOf(text);
  const options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
  };
  try {
    return parseNames(parse(text, options), delimiter);
  } catch (error) {
    if (error instanceof CsvError) return fail({ key: 'unclear' });
    throw error;
  }
}

/** Several sheets or files may be several classes, so they are refused. */
export function namesOfFiles(files: readonly LoadedFile[]): Result<string[], NamesProblem> {
  const [{ text, tables = [], garbled }] = files;
  if (files.length > 1 || tables.length > 1) return fail({ key: 'several' });
  if (garbled) return fail({ key: 'garbled' });
  if (text !== undefined) return namesOfText(text);
  return parseNames(
    tables.flatMap(({ rows }) => rows.map(({ cells }) => cells)),
    tables.at(0)?.separator,
  );
}
