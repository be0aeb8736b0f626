/** A line of text as cells, however an editor, a spreadsheet or a terminal left it. */
import type { FormatProblem } from './problem.js';

// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
// eslint-disable-next-line no-control-regex
const NOISE = /["'\x1a\u00ad\u200b-\u200f\u2018\u2019\u201c\u201d\u2060\ufeff]/g;
const SEPARATORS = /[\s,;|]+/;

/** Far more than any board needs, with its title and colours. Reading stops there, so a huge file fails fast. */
export const MOST_LINES = 5000;
export const MOST_LINE_LENGTH = 20_000;

/** One at a time, so that millions of them take no room. */
export function* linesOf(text: string): Generator<string> {
  const lineEnd = /\r\n|[\n\r\u0085\u2028\u2029]/g;
  let from = 0;
  for (let end = lineEnd.exec(text); end; end = lineEnd.exec(text)) {
    yield text.slice(from, end.index);
    from = lineEnd.lastIndex;
  }
  yield text.slice(from);
}

export function firstLines(text: string, most = MOST_LINES): string[] {
  const lines: string[] = [];
  for (const line of linesOf(text)) if (lines.push(line) === most) break;
  return lines;
}

export function withoutColour(line: string): string {
  return line.replace(COLOUR, '');
}

/** The line without colour codes, quotes or invisible marks, and with `…` and the like spelt out. */
export function cleanLine(line: string): string {
  return withoutColour(line).replace(NOISE, '').normalize('NFKC');
}

/** What stands between the separators of a clean line. */
export function fieldsOf(line: string): string[] {
  return line.split(SEPARATORS).filter((field) => field !== '');
}

/** Why these fields are not a row of `allowed` characters, written together or one to a field. */
export function cellProblem(fields: string[], allowed: string, line: number): FormatProblem | undefined {
  for (const value of fields.length === 1 ? fields[0] : fields) {
    if (value.includes('\ufffd')) return { key: 'not-utf8', line };
    if (value.length > 1 || !allowed.includes(value)) {
      return { key: 'bad-cell', line, value, allowed };
    }
  }
  return undefined;
}
