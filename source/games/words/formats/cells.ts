/** One cell of a list, without the marks that editors and spreadsheets put around it. */
import { printable } from '../../../core/text.js';
import { MAX_WORD_LENGTH, type SkipReason } from './word-list.js';

/** Room for a word with its quotes and list mark. Anything longer is refused without being tidied. */
const MAX_CELL_LENGTH = 2 * MAX_WORD_LENGTH + 10;

const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const WRAPPING = /^[\s"'“”„‘’«»]+|[\s"'“”„‘’«»]+$/g;
/** A bullet, a number or a letter in front of a word, as word processors write lists. */
const LIST_MARK = /^(?:[-–—*•·▪◦\uf0b7]|\d+\s?(?:\.-|[.)-])|[a-z]\))\s*/;
/** An id, a count, a date, or the rule under a table's headings. */
const FILLER = /^[\d\s.,:/%-]*$/;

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

/** A word with its own capitals and accents. */
export function tidyWord(cell: string): string {
  const text = cell.trim();
  if (isBare(text) || text.length > MAX_CELL_LENGTH) return text;
  return withoutListMark(text.replaceAll('**', '').replace(/\s+/g, ' ').replace(WRAPPING, ''))
    .replace(/\.$/, '')
    .replace(WRAPPING, '')
    .replace(/[‐‑–—]/g, '-')
    .replaceAll('’', "'")
    .normalize('NFC');
}

/** Why a tidy word is none, if it is none. */
export function wordFault(word: string): SkipReason | undefined {
  if (word === '') return { key: 'no-word' };
  if (word.length > MAX_CELL_LENGTH) return { key: 'too-long', most: MAX_WORD_LENGTH };
  // Spaces, hyphens and apostrophes belong between letters only.
  const stranger = /[^\p{L} '-]|^-|-$/u.exec(word.toLowerCase().normalize('NFC'));
  if (stranger) return { key: 'not-letters', character: printable(stranger[0]) };
  return word.length > MAX_WORD_LENGTH ? { key: 'too-long', most: MAX_WORD_LENGTH } : undefined;
}

/** Whether a cell could be a word, a category or a clue. */
export function hasContent(cell: string): boolean {
  return !FILLER.test(tidyWord(cell));
}

export function countWords(cell: string): number {
  return tidyWord(cell).split(' ').length;
}

/** Whether a cell looks more like something to guess than like a sentence. */
export function isWordLike(cell: string): boolean {
  return countWords(cell) <= 3 && !wordFault(tidyWord(cell));
}
