/** Pupils' names: reading them from the rows of a file, comparing them, and making nicks of them. */
import { groupBy } from '../../../core/lists.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { fold, printable } from '../../../core/text.js';
import { NICK_LENGTH, checkNick, sortedByName } from '../../../store/player.js';
import { isGuestWord } from '../../../ui/messages/common.js';

export const MAX_PUPILS = 300;
export const MAX_NAME_LENGTH = 80;

/** The same for names that differ only in capitals, accents, commas or spaces. */
export function nameKey(name: string): string {
  return fold(name)
    .replace(/[\s,]+/g, ' ')
    .trim();
}

// The rows of a file.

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
  const visible = cell.replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '').replace(/\s+/g, ' ');
  return printable(
    visible.trim().replace(/^(?:[-–—*•·\uf0b7]|\d+ ?(?:\.-|[.)-])|\d+(?= )) *(?=\p{L})(?![ºª])/u, ''),
  ).normalize('NFC');
}

function headingOf(cell: string): string {
  return nameKey(cell).replace(/\(s\)/g, 's').replace(/:$/, '');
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
  | { readonly key: 'noNames' | 'tooMany' | 'unclear' }
  | { readonly key: 'tooLong' | 'twice'; readonly name: string };

/** `separator` is what parted the cells, which is a comma in "López García, María". */
function namesIn(rows: readonly string[][], separator: string | undefined): string[] | undefined {
  const top = rows.slice(0, MOST_ABOVE_HEADINGS).findIndex((row) => row.some(isHeading));
  const headings = rows[top] ?? [];
  const body = rows.slice(top + 1);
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
  const most = separator === ',' ? 2 : MOST_PARTS;
  if (parts.some(({ length }) => length > most)) return undefined;
  return parts.map((cells) => cells.join(separator === ',' ? ', ' : ' '));
}

/** One name a row, in alphabetical order. */
export function parseNames(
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

// Nicks.

const PARTICLE = /^(?:de|del|la|las|los|y|i|da|do|dos|van|von|der)$/i;

function cut(text: string, length: number): string {
  return [...text].slice(0, length).join('').trim();
}

/** Nicks for a pupil, the likeliest first and without end: the name if it fits, and else its main words. */
export function* nicksFor(name: string): Generator<string, never> {
  const spoken = name
    .replace(/[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, '')
    .split(',')
    .reverse()
    .map((part) => part.trim())
    .join(' ');
  const [first = '', ...rest] = spoken
    .split(' ')
    .filter((word, index) => index === 0 || !PARTICLE.test(word));
  const initials = rest.map((word) => `${cut(word, 1)}.`).join('');
  const nicks = [
    spoken,
    [first, ...rest].join(' '),
    ...rest.map((word) => `${first} ${word}`),
    `${first} ${initials}`,
    cut(spoken, NICK_LENGTH.most),
  ];
  for (const nick of nicks.map(checkNick)) if (nick.ok && !isGuestWord(nick.value)) yield nick.value;
  for (let number = 2; ; number++) {
    const nick = checkNick(`${cut(first, NICK_LENGTH.most - `${number}`.length - 1)} ${number}`);
    yield nick.ok ? nick.value : `? ${number}`;
  }
}
