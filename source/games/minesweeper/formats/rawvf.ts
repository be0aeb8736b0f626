/** The headers and the board of a RAWVF file. `replay/rawvf-game.ts` reads its events. */
import { fail, ok } from '../../../core/result.js';
import { parseInteger } from '../../../core/text.js';
import { type Layout, MINE, countMines, shapeOf } from '../buscaminas.js';
import { MOST_LINE_LENGTH, cellProblem, cleanLine, fieldsOf, withoutColour } from './cells.js';
import { type Parsed, checkLayout, sizeProblem } from './problem.js';

const CELLS = `${MINE}0`;
/** What ends the board: a header, or an event where the `Events:` line is missing. */
const AFTER_BOARD = /:|^[\s"]*-?\d+[.,]\d+[\s,;"]+[a-z]{2}/i;
const LEVELS: Record<string, string | undefined> = {
  '8 8 10': 'Beginner',
  '16 16 40': 'Intermediate',
  '30 16 99': 'Expert',
};

/** By name in lower case. */
export type Headers = ReadonlyMap<string, { readonly line: number; readonly value: string }>;

/** Of two with one name, the first counts. */
export function headersOf(lines: readonly string[]): Headers {
  const headers = new Map<string, { line: number; value: string }>();
  lines.forEach((line, index) => {
    const text = withoutColour(line);
    const match = /^[\s"]*(\w+)\s*:/.exec(text);
    if (!match || headers.has(match[1].toLowerCase())) return;
    // A spreadsheet quotes a line, and pads it with separators.
    const value = text.slice(match[0].length).replace(/^[\s,;"]+|(?<![\s,;"])[\s,;"]+$/g, '');
    headers.set(match[1].toLowerCase(), { line: index + 1, value });
  });
  return headers;
}

/** The whole numbers of a header's value; none if it holds anything else. */
export function numbersIn(value = ''): number[] {
  const fields = fieldsOf(value);
  return fields.every((field) => /^\d{1,12}$/.test(field)) ? fields.map(Number) : [];
}

/** One of these headers alone may be the title of a text board. */
export function looksLikeRawvf(lines: string[]): boolean {
  const headers = headersOf(lines);
  return (
    headers.has('rawvf_version') || (headers.has('board') && (headers.has('width') || headers.has('height')))
  );
}

function readNumber(headers: Headers, header: string): Parsed<number> {
  const found = headers.get(header.toLowerCase());
  if (!found) return fail({ key: 'rawvf-missing', header });
  const number = parseInteger(fieldsOf(cleanLine(found.value)).join(' '));
  return number === undefined ? fail({ key: 'rawvf-bad-number', ...found }) : ok(number);
}

type Rows = { readonly mines: boolean[][]; readonly lastLine: number };

function readRows(lines: string[], boardLine: number, width: number, height: number): Parsed<Rows> {
  const mines: boolean[][] = [];
  let lastLine = boardLine;
  for (let line = boardLine + 1; line <= lines.length && !AFTER_BOARD.test(lines[line - 1]); line++) {
    if (lines[line - 1].length > MOST_LINE_LENGTH) return fail({ key: 'long-line', line });
    const fields = fieldsOf(cleanLine(lines[line - 1]));
    if (fields.length === 0) continue;
    const problem = cellProblem(fields, CELLS, line);
    if (mines.length === height && problem) break;
    if (mines.length === height) return fail({ key: 'extra-row', line, expected: height });
    if (problem) return fail(problem);
    const cells = fields.join('');
    if (cells.length !== width)
      return fail({ key: 'ragged-row', line, found: cells.length, expected: width });
    mines.push([...cells].map((cell) => cell === MINE));
    lastLine = line;
  }
  if (mines.length < height)
    return fail({ key: 'missing-rows', line: lastLine, found: mines.length, expected: height });
  const second = headersOf(lines.slice(lastLine)).get('board');
  return second ? fail({ key: 'several-boards', line: lastLine + second.line }) : ok({ mines, lastLine });
}

/** The board, and the line of its last row. */
export function parseRawvf(lines: string[]): Parsed<{ layout: Layout; lastLine: number }> {
  const headers = headersOf(lines);
  const width = readNumber(headers, 'Width');
  if (!width.ok) return width;
  const height = readNumber(headers, 'Height');
  if (!height.ok) return height;
  const declared = headers.get('mines')?.value ? readNumber(headers, 'Mines') : ok(undefined);
  if (!declared.ok) return declared;
  const problem = sizeProblem({ width: width.value, height: height.value });
  if (problem) return fail(problem);
  const board = headers.get('board');
  if (!board) return fail({ key: 'rawvf-missing', header: 'Board' });
  const rows = readRows(lines, board.line, width.value, height.value);
  if (!rows.ok) return rows;
  const { mines, lastLine } = rows.value;
  const found = countMines(mines);
  if (declared.value !== undefined && found !== declared.value)
    return fail({ key: 'wrong-mine-count', declared: declared.value, found });
  const [row, column] = numbersIn(headers.get('ink_firstcell')?.value);
  const layout = checkLayout(mines, column === undefined ? undefined : { row: row - 1, column: column - 1 });
  return layout.ok ? ok({ layout: layout.value, lastLine }) : layout;
}

/** One with no value is left out. */
export type Header = readonly [name: string, value: string | number | undefined];

export function startHeader({ start }: Layout): Header {
  return ['Ink_FirstCell', start && `${start.row + 1} ${start.column + 1}`];
}

/** A file up to its `Events:` line, with no final line end. */
export function rawvfHead({ mines }: Layout, more: readonly Header[]): string {
  const { width, height, mineCount } = shapeOf(mines);
  const headers: Header[] = [
    ['RawVF_Version', 'Rev5'],
    ['Level', LEVELS[`${width} ${height} ${mineCount}`] ?? 'Custom'],
    ['Width', width],
    ['Height', height],
    ['Mines', mineCount],
    ...more,
  ];
  return [
    ...headers.flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${value}`])),
    'Board:',
    ...mines.map((row) => row.map((mine) => (mine ? MINE : '0')).join('')),
    'Events:',
  ].join('\n');
}
