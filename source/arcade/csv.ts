/** Tables for a spreadsheet, written so that a double click opens them properly. */
import { stringify } from 'csv-stringify/sync';
import type { Localized } from '../core/catalogue.js';
import type { Language } from '../core/language.js';
import { printable } from '../core/text.js';
import { commonText } from '../ui/messages/common.js';
import { choiceOption } from './command-line.js';
import type { Call } from './contract.js';
import { dateAndTime } from './views/matches.js';

/** Nothing leaves the cell empty. */
export type Cell = string | number | boolean | Date | null | undefined;

export type Sheet = { readonly headings: readonly string[]; readonly rows: readonly (readonly Cell[])[] };

const USUAL_SEPARATORS: Localized = { es: ';', en: ',' };

/** A spreadsheet would turn a nick such as `007`, `1/2` or `1e5` into a number or a date. */
const LIKE_A_NUMBER = /^[(.,$€]?\d[\d\s.,:/%$€)e+-]*$/i;

/** It reads these as a truth value or an error, in English or in Spanish. */
const LIKE_A_VALUE = /^(?:true|false|verdadero|falso|#.*[!?]|#n\/[ad])$/i;

const MONTHS =
  `enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre
  january february march april may june july august september october november december`.split(/\s+/);

/** Such as `Julio-2`, `3 mar`, `2 de mayo` or `5 pm`: digits, and no word that a date or a time could not have. */
function isLikeADate(text: string): boolean {
  const isOfDates = (word: string): boolean =>
    /^(?:del?|[ap]m?|m|t)$/.test(word) ||
    (word.length >= 3 && MONTHS.some((month) => month.startsWith(word)));
  const words = text.toLowerCase().match(/\p{L}+/gu);
  return /\d/.test(text) && /^[\p{L}\d\s.,:/-]+$/u.test(text) && words !== null && words.every(isOfDates);
}

/** A spreadsheet that splits at the other separator ignores the quotes, so no formula may follow one either. */
function asText(text: string): string {
  const safe = text.replace(/([;,])(?=[=+@-])/g, '$1 ');
  if (LIKE_A_NUMBER.test(text)) return `'${text}`;
  return LIKE_A_VALUE.test(text) || isLikeADate(text) ? `'${safe}` : safe;
}

type Dialect = { readonly language: Language; readonly delimiter?: string; readonly isFirst?: boolean };

/**
 * Excel splits at the list separator of its country, and that goes with the decimal sign: `;` and `,` in Spain,
 * `,` and `.` in English and in Mexico. A `sep=` line would make it ignore the mark that says UTF-8.
 */
export function sheetText(
  { headings, rows }: Sheet,
  { language, delimiter = USUAL_SEPARATORS[language], isFirst = true }: Dialect,
): string {
  const { yes, no } = commonText[language];
  return stringify(isFirst ? [headings, ...rows] : [...rows], {
    bom: isFirst,
    delimiter,
    record_delimiter: 'windows',
    escape_formulas: true,
    // LibreOffice splits at both unless it is told otherwise.
    quoted_match: /[;,]/,
    cast: {
      string: (value) => asText(printable(value).trim()),
      number: (value) => `${value}`.replace('.', delimiter === ';' ? ',' : '.'),
      boolean: (value) => (value ? yes : no),
      date: (value) => `${dateAndTime(value.getTime())}:${`${value.getSeconds()}`.padStart(2, '0')}`,
    },
  });
}

/** The same as a command's `--separator` asks for it. */
export function csvText(call: Call, sheet: Sheet, isFirst: boolean): string {
  const delimiter = choiceOption(call, 'separator', [';', ',']);
  return sheetText(sheet, { language: call.language, delimiter, isFirst });
}
