/** Why a board cannot be read, and what holds for one in every format. */
import { type Position, type Size, isInside, sizeOf } from '../../../core/grid.js';
import { type Result, fail, ok } from '../../../core/result.js';
import type { Layout, Mines } from '../buscaminas.js';
import { MAX_SIDE, MIN_SIDE } from '../constants.js';

export type ReplayFormat = 'AVF' | 'EVF' | 'RMV';

/** Formats that are recognised, and not read. */
export type ForeignFormat =
  | 'MVF'
  | 'ZIP'
  | 'gzip'
  | 'RAR'
  | '7z'
  | 'PNG'
  | 'JPEG'
  | 'GIF'
  | 'WebP'
  | 'AVI'
  | 'MP4'
  | 'WebM'
  | 'PDF'
  | 'Office'
  | 'HTML';

/** Why a board, a replay or a position cannot be read or written. Lines, bytes, rows and columns count from 1. */
export type FormatProblem =
  | { key: 'empty' }
  | { key: 'too-large'; mostBytes: number }
  | { key: 'no-board' }
  | { key: 'several-boards'; line: number }
  | { key: 'bad-size'; width: number; height: number; line?: number }
  | { key: 'too-many-rows'; line: number }
  | { key: 'long-line'; line: number }
  | { key: 'no-safe-cell' }
  | { key: 'start-outside'; row: number; column: number }
  | { key: 'start-on-mine'; row: number; column: number }
  | { key: 'wrong-mine-count'; declared: number; found: number }
  | { key: 'bad-cell'; line: number; value: string; allowed: string }
  | { key: 'not-utf8'; line: number }
  | { key: 'empty-cell'; line: number }
  | { key: 'ragged-row'; line: number; found: number; expected: number }
  | { key: 'missing-rows'; line: number; found: number; expected: number }
  | { key: 'extra-row'; line: number; expected: number }
  | { key: 'wrong-row-label'; line: number; expected: number }
  | { key: 'unfinished-game'; line: number }
  | { key: 'bad-emoji'; line: number; value: string }
  | { key: 'hidden-mines'; line: number }
  | { key: 'foreign'; format: ForeignFormat }
  | { key: 'unknown-binary' }
  | { key: 'link' }
  | { key: 'link-damaged' }
  | { key: 'mbf-length'; found: number; expected: number }
  | { key: 'mbf-mine-outside'; byte: number; row: number; column: number }
  | { key: 'mbf-mine-repeated'; byte: number; row: number; column: number }
  | { key: 'mbf-too-large'; width: number; height: number; mostSide: number }
  | { key: 'rawvf-missing'; header: string }
  | { key: 'rawvf-bad-number'; line: number; value: string }
  | { key: 'rawvf-bad-event'; line: number; value: string }
  | { key: 'rawvf-cut'; moves: number }
  | { key: 'no-replay' }
  | { key: 'no-game' }
  | { key: 'replay-cut'; format: ReplayFormat; found: number }
  | { key: 'replay-damaged'; format: ReplayFormat; byte: number }
  | { key: 'replay-version'; format: ReplayFormat; version: number }
  | { key: 'replay-mode'; mode: string }
  | { key: 'replay-clock'; move: number }
  | { key: 'replay-too-long'; most: number }
  | { key: 'replay-many-lines'; most: number }
  | { key: 'tatham-undealt' }
  | { key: 'tatham-other-game'; value: string }
  | { key: 'tatham-save-cut'; line: number }
  | { key: 'tatham-syntax'; value: string }
  | { key: 'tatham-length'; found: number; expected: number }
  | { key: 'code-damaged' }
  | { key: 'code-version'; version: string }
  | { key: 'position-header'; line: number; value: string }
  | { key: 'position-mines'; line: number; mineCount: number; cells: number }
  | { key: 'several-positions'; line: number };

export type Parsed<Value> = Result<Value, FormatProblem>;

export function sizeProblem({ width, height }: Size, line?: number): FormatProblem | undefined {
  const fits = (side: number): boolean => side >= MIN_SIDE && side <= MAX_SIDE;
  return fits(width) && fits(height) ? undefined : { key: 'bad-size', width, height, line };
}

/** The layout, if it can be played. */
export function checkLayout(mines: Mines, start?: Position): Parsed<Layout> {
  if (!mines.some((row) => row.includes(false))) return fail({ key: 'no-safe-cell' });
  if (!start) return ok({ mines });
  const shown = { row: start.row + 1, column: start.column + 1 };
  if (!isInside(sizeOf(mines), start)) return fail({ key: 'start-outside', ...shown });
  if (mines[start.row][start.column]) return fail({ key: 'start-on-mine', ...shown });
  return ok({ mines, start });
}
