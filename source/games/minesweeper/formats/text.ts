/** The text format: a row a line, bare or in the grid that the game prints. */
import { fail, ok } from '../../../core/result.js';
import { FLAG, type Layout, MINE, type Mines, WRONG_FLAG, countAdjacentMines } from '../buscaminas.js';
import { MAX_SIDE, MIN_SIDE } from '../constants.js';
import { MOST_LINE_LENGTH, cellProblem, cleanLine, fieldsOf } from './cells.js';
import { type FormatProblem, type Parsed, checkLayout, sizeProblem } from './problem.js';

const CELLS = `${MINE}.#0123456789`;
/** Elsewhere an `X` often means a mine, so flags are read only in our own numbered grid. */
const GRID_CELLS = `${CELLS}${FLAG}${WRONG_FLAG}`;
const RULE = /^[-+=_:|\s,;]*$/;
const LABEL = /^\s*\d+\s*\|[^|]*$/;

type Line = {
  readonly line: number;
  readonly text: string;
  readonly cells: string;
  /** The row number at its left edge. */
  readonly label?: number;
  /** Set when the line is not a row: a title, a footer or a row with a typo. */
  readonly problem?: FormatProblem;
  /** Blank lines just above it. */
  readonly gap: number;
};

type Page = { readonly lines: Line[]; readonly rulerWidth?: number };

/** Column numbers. A top row of real counts never ends in 3 or more, so the two are not confused. */
function isRuler(text: string, fields: string[], isTop: boolean): boolean {
  if (fields.length < 2 || fields.some((field, index) => field !== String(index + 1))) return false;
  return /^\s*\|[^|]*$/.test(text) || (isTop && fields.length > 2);
}

function readPage(source: string[]): Parsed<Page> {
  const lines: Line[] = [];
  let rulerWidth: number | undefined;
  let rowCount = 0;
  let gap = 0;
  let line = 0;
  for (const raw of source) {
    line++;
    if (raw.length > MOST_LINE_LENGTH) return fail({ key: 'long-line', line });
    const text = cleanLine(raw);
    if (RULE.test(text)) {
      gap++;
      continue;
    }
    const fields = fieldsOf(text);
    if (isRuler(text, fields, rowCount === 0 && !rulerWidth)) {
      if (rowCount > 0) return fail({ key: 'several-boards', line });
      rulerWidth = fields.length;
      continue;
    }
    const labelled = LABEL.test(text) || (fields.length - 1 === rulerWidth && /^\d+$/.test(fields[0]));
    const label = labelled ? Number(fields.shift()) : undefined;
    const problem = cellProblem(fields, labelled ? GRID_CELLS : CELLS, line);
    lines.push({ line, text, cells: fields.join(''), label, problem, gap });
    gap = 0;
    if (!problem) rowCount++;
  }
  return ok({ lines, rulerWidth });
}

/** Tells rows from titles and footers. A row with a typo must count, or the board would silently lose it. */
function isMeantAsRow({ cells, label, problem }: Line, width: number, hasNumbers: boolean): boolean {
  const marks = cells.replace(/[^*.#]+/g, '').length;
  if (label !== undefined || (marks > 0 && cells.length - marks <= 1)) return true;
  if (!problem) return marks > 0 || hasNumbers || cells.length === width;
  if (Math.abs(cells.length - width) > 1) return false;
  const digits = hasNumbers ? cells.replace(/\D+/g, '').length : 0;
  return 2 * (marks + digits) > cells.length || (marks > 0 && !/[a-zà-ÿ]{3}/i.test(cells));
}

/**
 * Where a second board starts. Double spacing splits nothing, and neither does a stray blank line, when the
 * rows below it are too many for the next board of a list. Numbered rows speak for themselves.
 */
function secondBoard(body: Line[]): Line | undefined {
  if (body[0].label !== undefined) return undefined;
  const spacing = Math.min(...body.slice(1).map(({ gap }) => gap));
  const blocks: Line[][] = [];
  for (const [index, line] of body.entries()) {
    if (index === 0 || line.gap > spacing) blocks.push([]);
    if (!line.problem) blocks[blocks.length - 1].push(line);
  }
  const [first, second] = blocks.filter((block) => block.length >= MIN_SIDE || block === blocks.at(-1));
  if (!second?.length) return undefined;
  return second.length <= first.length || second[0].cells.length !== first[0].cells.length
    ? second[0]
    : undefined;
}

/** The width of most rows, so that the odd one out gets the blame even when it comes first. */
function usualWidth(rows: Line[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Separators may pad a row, but an empty spreadsheet cell would shift the cells after it. */
function hasEmptyCell({ text }: Line, first: Line): boolean {
  const margin = (line: string): number => line.search(/[^,;]/);
  const packed = text.replaceAll(' ', '');
  return (
    /[^,;\t](,,+|;;+|\t\t+)[^,;\t]/.test(packed) || margin(packed) !== margin(first.text.replaceAll(' ', ''))
  );
}

function rowProblem(row: Line, index: number, first: Line, width: number): FormatProblem | undefined {
  const { line, cells, label } = row;
  if (row.problem) return row.problem;
  if (hasEmptyCell(row, first)) return { key: 'empty-cell', line };
  if (cells.length !== width) return { key: 'ragged-row', line, found: cells.length, expected: width };
  const numbered = label !== undefined || first.label !== undefined;
  return numbered && label !== index + 1 ? { key: 'wrong-row-label', line, expected: index + 1 } : undefined;
}

/** Flags are mines only once the game is over, and then every number agrees with them. */
function unfinishedRow(rows: Line[], mines: Mines): Line | undefined {
  if (!rows.some(({ cells }) => cells.includes(FLAG))) return undefined;
  return rows.find(({ cells }, row) =>
    [...cells].some(
      (cell, column) => /\d/.test(cell) && Number(cell) !== countAdjacentMines(mines, row, column),
    ),
  );
}

export function parseText(source: string[]): Parsed<Layout> {
  const page = readPage(source);
  if (!page.ok) return page;
  const { lines, rulerWidth } = page.value;
  const rows = lines.filter(({ problem }) => !problem);
  if (rows.length === 0) {
    const closest = lines.find((line) => isMeantAsRow(line, line.cells.length, false));
    return fail(closest?.problem ?? { key: 'no-board' });
  }
  const width = rulerWidth ?? usualWidth(rows);
  const hasNumbers = rows.some(({ cells }) => cells.length === width && /\d/.test(cells));
  const belongs = (line: Line): boolean => isMeantAsRow(line, width, hasNumbers);
  const body = lines.slice(lines.findIndex(belongs), lines.findLastIndex(belongs) + 1);
  if (body.length === 0) return fail({ key: 'no-board' });
  const second = secondBoard(body);
  if (second) return fail({ key: 'several-boards', line: second.line });
  for (const [index, row] of body.entries()) {
    const problem = rowProblem(row, index, body[0], width);
    if (problem) return fail(problem);
  }
  if (body.length > MAX_SIDE) return fail({ key: 'too-many-rows', line: body[MAX_SIDE].line });
  const problem = sizeProblem({ width, height: body.length }, body[0].line);
  if (problem) return fail(problem);
  const mines = body.map(({ cells }) => [...cells].map((cell) => cell === MINE || cell === FLAG));
  const unfinished = unfinishedRow(body, mines);
  return unfinished ? fail({ key: 'unfinished-game', line: unfinished.line }) : checkLayout(mines);
}

export function makeText({ mines }: Layout): string {
  return mines.map((row) => row.map((mine) => (mine ? MINE : '.')).join('')).join('\n');
}
