/** One cell of a list, without the marks that editors and spreadsheets put around it. */
import { printable } from '../../../core/text.js';
import { type Cells, MAX_PHRASE_LENGTH, type Row, STRANGER, type SkipReason } from './word-list.js';

/** Room for a word with its quotes and list mark. Anything longer is refused without being tidied. */
const MAX_CELL_LENGTH = 2 * MAX_PHRASE_LENGTH + 10;

const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const WRAPPING = /^[\s"'“”„‘’«»]+|[\s"'“”„‘’«»]+$/g;
/** A bullet, a number or a letter in front of a word, as word processors write lists. */
const LIST_MARK = /^(?:[-–—*•·▪◦\uf0b7]|\d+\s?(?:\.-|\)|[.-](?!\d))|[a-z]\))\s*/;
/** An id, a count, a date, or the rule under a table's headings. */
const FILLER = /^[\d\s.,:/%#-]*$/;
/** What accented letters become when MS-DOS's, the old Macintosh's or UTF-8's bytes are read as Windows-1252. */
export const GARBLED = /[\ufffd\u0080-\u009f]|[‚‡¢-¥]\p{L}|\p{L}[‚‡¢-¥]|\p{L}¡|\p{Ll}[ŽŸ]|Ã[¡-¿‘“š‰]|Â[¡¿]/u;

/** Most cells are one word and nothing else, and need no work. */
export function isBare(text: string): boolean {
  return /^[a-záéíóúüñ]+$/i.test(text);
}

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

export function withoutListMark(text: string): string {
  return text.trimStart().replace(LIST_MARK, '');
}

/** A category's name or a clue, fit to print. */
export function tidyText(text: string): string {
  return text && printable(text.replace(/\s+/g, ' ').trim()).normalize('NFC');
}

/** Quotes that are part of a phrase stay. */
function unwrapped(text: string): string {
  const inside = text.replace(WRAPPING, '');
  return /["“”«»]/.test(inside) ? text.trim() : inside;
}

/** A word with its own capitals, accents and signs. A full stop that only ends it is dropped. */
export function tidyWord(cell: string): string {
  const text = cell.trim();
  if (isBare(text) || text.length > MAX_CELL_LENGTH) return text;
  const plain = withoutListMark(unwrapped(text.replaceAll('**', '').replace(/\s+/g, ' ')));
  return unwrapped(plain.replace(/ #.*/, '').replace(/^([^.]*)\.$/, '$1'))
    .replace(/[‐‑–—]/g, '-')
    .replaceAll('’', "'")
    .normalize('NFC');
}

/** Why a tidy word is none, if it is none. */
export function wordFault(word: string, most: number): SkipReason | undefined {
  if (word === '') return { key: 'no-word' };
  if (word.length > most) return { key: 'too-long', most };
  if (isBare(word)) return undefined;
  if (GARBLED.test(word) || /\p{L}\?\p{L}/u.test(word)) return { key: 'unreadable' };
  const stranger = STRANGER.exec(word.toLowerCase().normalize('NFC'));
  if (stranger) return { key: 'not-letters', character: printable(stranger[0]) };
  return /\p{L}/u.test(word) ? undefined : { key: 'no-letters' };
}

/** Whether a cell could be a word, a category or a clue. */
export function hasContent(cell: string): boolean {
  return /^[a-z]{2}/i.test(cell) || !FILLER.test(tidyWord(cell));
}

/** A row of a format that has its cells apart already. */
export function rowOf(line: number, all: Cells, separator: string): Row {
  const cells = all.slice(0, all.findLastIndex((cell) => cell.trim()) + 1).map(withoutInvisible);
  const text = cells.map(tidyText).filter(Boolean).join(separator);
  return { line, text, whole: text, cells };
}

export function share<Each>(all: readonly Each[], test: (each: Each) => boolean): number {
  return all.filter(test).length / Math.max(1, all.length);
}

export function countWords(cell: string): number {
  return tidyWord(cell).split(' ').length;
}

/** Whether a cell looks more like something to guess than like a sentence. */
export function isWordLike(cell: string): boolean {
  return countWords(cell) <= 3 && /^[\p{L} '-]{1,40}$/u.test(tidyWord(cell).replace(/(?<=\p{L})\d+/gu, ''));
}
