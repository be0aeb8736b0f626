/** Tables for a spreadsheet, written so that a double click opens them properly. */
import { stringify } from 'csv-stringify/sync';
import { choiceOption } from './command-line.js';
import type { Call } from './contract.js';
import { dateAndTime } from './views/matches.js';
import type { Localized } from '../core/catalogue.js';
import { printable } from '../core/text.js';
import { commonText } from '../ui/messages/common.js';

/** Nothing leaves the cell empty. */
export type Cell = string | number | boolean | Date | null | undefined;

export type Sheet = { readonly headings: readonly string[]; readonly rows: readonly (readonly Cell[])[] };

const USUAL_SEPARATORS: Localized = { es: ';', en: ',' };

/** A spreadsheet would turn a nick such as `007`, `1/2` or `1e5` into a number or a date. */
const LIKE_A_NUMBER = /^[(.,$€]?\d[\d\s.,:/%$€)e+-]*$/i;

/** A spreadsheet that splits at the other separator ignores the quotes, so no formula may follow one either. */
function asText(text: string): string {
  return LIKE_A_NUMBER.test(text) ? `'${text}` : text.replace(/([;,])(?=[=+@-])/g, '$1 ');
}

/**
 * Excel splits at the list separator of its country, and that goes with the decimal sign: `;` and `,` in Spain,
 * `,` and `.` in English and in Mexico. A `sep=` line would make it ignore the mark that says UTF-8.
 */
export function csvText(call: Call, { headings, rows }: Sheet, isFirst: boolean): string {
  const { yes, no } = commonText[call.language];
  const delimiter = choiceOption(call, 'separator', [';', ',']) ?? USUAL_SEPARATORS[call.language];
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
