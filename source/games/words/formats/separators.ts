/** Finding what stands between the columns of a list, and cutting a line there. */
import { CsvError, parse } from 'csv-parse/sync';
import { sum } from '../../../core/lists.js';
import { hasContent, isBare, withoutListMark } from './cells.js';
import { roleOf } from './names.js';

/** What people type between a word and its clue. Only the first one in a line counts. */
export const MARK = 'mark';

/** A comma between digits is part of a number. */
const ANY_DELIMITER = /[;\t|]|(?<!\d),|,(?!\d)/;
const ANY_MARK = /\s[-–—]{1,2}>?|[-–—]{1,2}\s|->|=>?|→|::?|\s\/\s|\s\(/;
const LAST_BRACKET = /\s\((?=[^()]*\)$)/;
const SPACED_DASH = / [-–—] /;
const WIDE_GAP = / {3,}/;
/** A comma or a mark may be only part of a sentence, which a tab never is. */
const WEIGHTS = { '\t': 3, ';': 1.5, '|': 1.5, ',': 1, [MARK]: 1 };
const SAMPLE_LINES = 200;
const HEADER_LINES = 2;

export type Separator = string | RegExp;

/** `volcán - montaña` or `volcán (montaña)` as its two sides. */
function splitAtMark(text: string): string[] {
  const line = withoutListMark(text);
  // `lobo / loba (wolf)` is two forms of one word.
  const mark = (/^\S+ \/ \S+ \(/.test(line) ? LAST_BRACKET.exec(line) : null) ?? ANY_MARK.exec(line);
  if (!mark) return [text];
  const rest = line.slice(mark.index + mark[0].length);
  const isBracket = mark[0].endsWith('(');
  if (isBracket && !rest.endsWith(')')) {
    // `run (verb) - correr`: the bracket goes with the clue.
    return ANY_MARK.test(rest) ? [line.slice(0, mark.index), `(${rest}`] : [text];
  }
  return rest.trim() === '' ? [text] : [line.slice(0, mark.index), isBracket ? rest.slice(0, -1) : rest];
}

/** The cells of a line whose separator does not matter, since it has one word or nothing but words. */
export function looseCells(text: string): string[] {
  return text.split(ANY_DELIMITER);
}

export function hasColumns(text: string): boolean {
  if (isBare(text)) return false;
  const cells = looseCells(text).filter(hasContent);
  return cells.length > 1 || (cells.length === 1 && splitAtMark(cells[0]).length > 1);
}

function splitCsv(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  const options = { delimiter, record_delimiter: '\0', relax_quotes: true, ltrim: true };
  try {
    return parse(text, options)[0] ?? [];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A quote that never closes is a character like any other.
    return text.split(delimiter);
  }
}

export function splitCells(text: string, separator: Separator): string[] {
  if (separator === MARK) return splitAtMark(text);
  return typeof separator === 'string' ? splitCsv(text, separator) : withoutListMark(text).split(separator);
}

/** Each separator earns its weight for being in a line, and again for coming first in it. */
function scoresOf(text: string): number[] {
  const bare = withoutListMark(text.replace(/"[^"]*"/g, 'x').replace(/^\s/, 'x$&'));
  const places = Object.keys(WEIGHTS).map((each) =>
    each === MARK ? bare.search(ANY_MARK) : bare.indexOf(each),
  );
  const first = Math.min(...places.filter((place) => place >= 0));
  return Object.values(WEIGHTS).map((weight, index) =>
    places[index] < 0 ? 0 : weight * (places[index] === first ? 2 : 1),
  );
}

/** A row of headings has no sentence in it, so it settles the matter. */
function headerSeparator(text: string): string | undefined {
  const cells = looseCells(text).filter(hasContent);
  return cells.length > 1 && cells.every(roleOf) ? ANY_DELIMITER.exec(text)?.[0] : undefined;
}

/** Nothing for a list of one column. */
export function findSeparator(lines: readonly string[]): Separator | undefined {
  const sample = lines.filter(hasColumns).slice(0, SAMPLE_LINES);
  const gapped = lines.filter((line) =>
    WIDE_GAP.test(
      withoutListMark(line)
        .split(/[,;:|\t-]/, 1)[0]
        .trim(),
    ),
  );
  if (gapped.length > Math.max(1, lines.length / 2)) return WIDE_GAP;
  if (sample.length === 0) return undefined;
  const named = sample.slice(0, HEADER_LINES).map(headerSeparator).find(Boolean);
  if (named) return named;
  const scores = sample.map(scoresOf);
  const totals = Object.keys(WEIGHTS).map((_, index) => sum(scores.map((each) => each[index])));
  const best = Object.keys(WEIGHTS)[totals.indexOf(Math.max(...totals))];
  const widths = new Set(sample.map((line) => splitCells(line, SPACED_DASH).length));
  return best === MARK && widths.size === 1 && Math.min(...widths) > 2 ? SPACED_DASH : best;
}
