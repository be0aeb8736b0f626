/** Finding what stands between the columns of a list, and cutting a line there. */
import { CsvError, parse } from 'csv-parse/sync';
import { sum } from '../../../core/lists.js';
import { hasContent, withoutListMark } from './cells.js';
import { roleOf } from './names.js';

/** What people type between a word and its clue. Only the first one in a line counts. */
export const MARK = 'mark';

/** A comma between digits is part of a number. */
const ANY_DELIMITER = /[;\t|]|(?<!\d),|,(?!\d)/;
/** In `lobo / loba (wolf)` the slash joins two forms of one word. */
const ANY_MARK = /\s[-–—]{1,2}>?|[-–—]{1,2}\s|->|=>?|→|::?|\s\/\s(?!\S+ \([^()]*\)$)|\s\(/;
const SPACED_DASH = / [-–—] /;
const WIDE_GAP = / {3,}/;
/** A comma or a mark may be only part of a sentence, which a tab never is. */
const WEIGHTS = Object.entries({ '\t': 3, ';': 1.5, '|': 1.5, ',': 1, [MARK]: 1 });
const SAMPLE_LINES = 200;

export type Separator = string | RegExp;

/** `volcán - montaña` or `volcán (montaña)` as its two sides. In `run (verb) - correr` the bracket goes with the clue. */
function splitAtMark(text: string): string[] {
  const line = withoutListMark(text);
  const mark = ANY_MARK.exec(line);
  if (!mark) return [text];
  const [word, rest] = [line.slice(0, mark.index), line.slice(mark.index + mark[0].length)];
  if (!mark[0].endsWith('(')) return rest.trim() ? [word, rest] : [text];
  if (rest.endsWith(')')) return [word, rest.slice(0, -1)];
  return ANY_MARK.test(rest) ? [word, `(${rest}`] : [text];
}

/** The cells of a line whose separator does not matter, since it has one word or nothing but words. */
export function looseCells(text: string): string[] {
  return text.split(ANY_DELIMITER);
}

export function hasColumns(text: string): boolean {
  if (!/[-–—,;\t|=→:/(]/.test(text)) return false;
  const cells = looseCells(text).filter(hasContent);
  return cells.length > 1 || (cells.length === 1 && splitAtMark(cells[0]).length > 1);
}

export function splitCells(text: string, delimiter: Separator): string[] {
  if (delimiter === MARK) return splitAtMark(text);
  if (typeof delimiter !== 'string') return withoutListMark(text).split(delimiter);
  try {
    const options = { delimiter, record_delimiter: '\0', relax_quotes: true, ltrim: true };
    if (text.includes('"')) return parse(text, options)[0] ?? [];
  } catch (error) {
    // A quote that never closes is a character like any other.
    if (!(error instanceof CsvError)) throw error;
  }
  return text.split(delimiter);
}

/** Each separator earns its weight for being in a line, and again for coming first. A row of headings settles it. */
function scoresOf(text: string, index: number): number[] {
  const bare = withoutListMark(text.replace(/"[^"]*"/g, 'x').replace(/^\s/, 'x$&'));
  const places = WEIGHTS.map(([each]) => (each === MARK ? bare.search(ANY_MARK) : bare.indexOf(each)));
  const first = Math.min(...places.filter((place) => place >= 0));
  const cells = index < 2 ? looseCells(text).filter(hasContent) : [];
  const bonus = cells.length > 1 && cells.every(roleOf) ? 10 * SAMPLE_LINES : 2;
  return WEIGHTS.map(([, weight], at) => (places[at] < 0 ? 0 : weight * (places[at] === first ? bonus : 1)));
}

/** Nothing for a list of one column. */
export function findSeparator(lines: readonly string[]): Separator | undefined {
  const top = lines.slice(0, SAMPLE_LINES);
  const gapped = top.filter((line) => /^[^,;:|\t-]*?\S {3,}[^\s,;:|-]/.test(withoutListMark(line)));
  if (gapped.length > Math.max(1, top.length / 2)) return WIDE_GAP;
  const sample = lines.filter(hasColumns).slice(0, SAMPLE_LINES);
  if (sample.length === 0) return undefined;
  const scores = sample.map(scoresOf);
  const totals = WEIGHTS.map((_, index) => sum(scores.map((each) => each[index])));
  const [best] = WEIGHTS[totals.indexOf(Math.max(...totals))];
  const widths = new Set(sample.map((line) => splitCells(line, SPACED_DASH).length));
  return best === MARK && widths.size === 1 && Math.min(...widths) > 2 ? SPACED_DASH : best;
}
