/** A game in progress, as JSMinesweeper's `.mine`: `WxHxMINES`, then what the player sees. */
import { type Position, toIndex, toPosition } from '../../../core/grid.js';
import { range } from '../../../core/lists.js';
import { fail, ok } from '../../../core/result.js';
import { splitLines } from '../../../core/text.js';
import { FLAG, type Shape } from '../buscaminas.js';
import { UNKNOWN, type View } from '../solver/view.js';
import { MOST_LINES, MOST_LINE_LENGTH, cellProblem, cleanLine, fieldsOf } from './cells.js';
import { type FormatProblem, type Parsed, sizeProblem } from './problem.js';

export type FlaggedView = { readonly view: View; readonly flags: Position[] };

type PositionReader = {
  /** Takes one line, without its end. A bad header that also cuts a position short gives two answers. */
  push: (text: string) => Parsed<FlaggedView>[];
  /** The error of a last position that was cut short. */
  end: () => Parsed<FlaggedView>[];
};

const CELLS = `H${FLAG}#?.012345678`;
const HEADER = /^(\d+) ?[X×] ?(\d+) ?[X×] ?(\d+)$/;
const HEADER_START = /^-?\d+ ?[X×] ?-?\d/;

/** A position whose rows are still arriving. */
type Draft = { shape: Shape; rows: string[]; lastLine: number; problem?: FormatProblem };

function readFields(text: string): string[] {
  // Other letters keep their case, so that an error quotes them as they were written.
  return fieldsOf(cleanLine(text.slice(0, MOST_LINE_LENGTH))).map((field) =>
    /[a-egi-wyz]/.test(field) ? field : field.toUpperCase(),
  );
}

function isRow(fields: string[]): boolean {
  return fields.length > 0 && !cellProblem(fields, CELLS, 0);
}

function parseHeader(text: string, line: number): Parsed<Shape> {
  const match = HEADER.exec(readFields(text).join(' '));
  if (!match) return fail({ key: 'position-header', line, value: text.trim() });
  const [width, height, mineCount] = match.slice(1).map(Number);
  const problem = sizeProblem({ width, height }, line);
  if (problem) return fail(problem);
  const cells = width * height;
  return mineCount > cells
    ? fail({ key: 'position-mines', line, mineCount, cells })
    : ok({ width, height, mineCount });
}

function addRow(draft: Draft, fields: string[], line: number): void {
  const cells = fields.join('');
  const expected = draft.shape.width;
  draft.problem ??= cellProblem(fields, CELLS, line);
  if (cells.length !== expected) draft.problem ??= { key: 'ragged-row', line, found: cells.length, expected };
  draft.rows.push(draft.problem ? '' : cells);
  draft.lastLine = line;
}

function finish({ shape, rows, lastLine, problem }: Draft): Parsed<FlaggedView> {
  if (problem) return fail(problem);
  if (rows.length < shape.height) {
    return fail({ key: 'missing-rows', line: lastLine, found: rows.length, expected: shape.height });
  }
  const text = rows.join('').replaceAll('.', '0');
  const cells = Int8Array.from(text, (cell) => (cell >= '0' && cell <= '8' ? Number(cell) : UNKNOWN));
  const flags = range(text.length).filter((index) => text[index] === FLAG);
  return ok({ view: { ...shape, cells }, flags: flags.map((index) => toPosition(shape, index)) });
}

/** Reads a stream of positions, with one answer for each, good or bad, as soon as it can be given. */
export function createPositionReader(): PositionReader {
  let line = 0;
  let draft: Draft | undefined;
  /** What is left of a position that has had its error: all up to a blank line, or just stray rows. */
  let skipping: 'all' | 'rows' | undefined;

  const end = (): Parsed<FlaggedView>[] => {
    const answers = draft ? [finish(draft)] : [];
    skipping = answers[0]?.ok === false ? 'rows' : undefined;
    draft = undefined;
    return answers;
  };

  const push = (text: string): Parsed<FlaggedView>[] => {
    line++;
    const fields = readFields(text);
    if (fields.length === 0) {
      if (skipping === 'all') skipping = 'rows';
      return [];
    }
    const spaced = fields.join(' ');
    if (draft && !HEADER.test(spaced)) {
      if (text.length > MOST_LINE_LENGTH) draft.problem ??= { key: 'long-line', line };
      addRow(draft, fields, line);
      return draft.rows.length === draft.shape.height ? end() : [];
    }
    if (skipping && (isRow(fields) || (skipping === 'all' && !HEADER_START.test(spaced)))) return [];
    const answers = end();
    const header = parseHeader(text, line);
    if (header.ok) draft = { shape: header.value, rows: [], lastLine: line };
    else answers.push(header);
    skipping = header.ok ? undefined : 'all';
    return answers;
  };

  return { push, end };
}

/** One position. A title above it and notes below it are passed over. */
export function parsePosition(source: string): Parsed<FlaggedView> {
  const lines = splitLines(source.trimEnd());
  const isHeader = (text: string): boolean => HEADER.test(readFields(text).join(' '));
  const header = lines.slice(0, MOST_LINES).findIndex(isHeader);
  const reader = createPositionReader();
  let found: FlaggedView | undefined;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (line > MOST_LINES) return fail({ key: 'too-many-rows', line });
    if (found) {
      if (isHeader(text)) return fail({ key: 'several-positions', line });
      if (isRow(readFields(text))) return fail({ key: 'extra-row', line, expected: found.view.height });
      continue;
    }
    const [answer] = reader.push(index < header ? '' : text);
    if (answer && !answer.ok) return answer;
    found = answer?.value;
  }
  return found ? ok(found) : (reader.end()[0] ?? fail({ key: 'empty' }));
}

/** The position as text, with no final line end. */
export function makePosition(view: View, flags: readonly Position[] = []): string {
  const { width, height, mineCount } = view;
  const cells = Array.from(view.cells, (cell) => (cell === UNKNOWN ? 'H' : String(cell)));
  for (const flag of flags) cells[toIndex(view, flag)] = FLAG;
  const rows = range(height).map((row) => cells.slice(row * width, (row + 1) * width).join(''));
  return [`${width}x${height}x${mineCount}`, ...rows].join('\n');
}
