/** Dealing, measuring, reading and writing boards. */
import { dayFromNumber, dayNumber } from '../../../core/calendar.js';
import { middleOf } from '../../../core/grid.js';
import { fail, ok } from '../../../core/result.js';
import { layoutFrom } from '../buscaminas.js';
import { LEVELS, LEVEL_NAMES, dealOf } from '../constants.js';
import { dailyLayout } from '../dealing/daily.js';
import { dealMines } from '../dealing/deal.js';
import * as measures from '../engine/measures.js';
import { MOST_PAR_CELLS, parOf } from '../engine/par/par.js';
import * as formats from '../formats/board.js';
import { checkCell, checkLayout, checkShape, unless, withMessage } from './checks.js';
import type { BoardFormat, Deal, Layout, Level, Measures, Par, Position, Result, Shape } from './types.js';

/** The same arguments deal the same board on any machine, and as `generate` does. `start` is the middle by default. */
export function deal(
  size: Level | Shape,
  options: { readonly seed: string; readonly deal?: Deal; readonly start?: Position },
): Result<Layout> {
  const shape = typeof size === 'string' ? LEVELS[size] : size;
  const kind = options?.deal ?? dealOf('no-guess', undefined, typeof size === 'string' ? size : undefined);
  const problem = unless(typeof options?.seed === 'string', 'A seed is a text.') ?? checkShape(shape, kind);
  if (problem) return fail(problem);
  const start = options.start ?? middleOf(shape);
  const outside = checkCell(shape, start);
  if (outside) return fail(outside);
  const mines = dealMines(shape, kind, start, options.seed);
  if (!mines) return fail({ code: 'cannot-deal', message: 'No no-guess board was found from that cell.' });
  return ok(layoutFrom(mines, start));
}

/** The board that `mines --daily` deals on a date, given as `YYYY-MM-DD`. */
export function dailyBoard(day: string, level: Level): Result<Layout> {
  const number = typeof day === 'string' ? dayNumber(day) : NaN;
  const problem =
    unless(!Number.isNaN(number) && dayFromNumber(number) === day, 'A date is written YYYY-MM-DD.') ??
    unless(LEVEL_NAMES.includes(level), `A level is one of ${LEVEL_NAMES.join(', ')}.`);
  return problem ? fail(problem) : ok(dailyLayout(day, level));
}

/** Its 3BV, the fewest reveals that clear it, and its openings. */
export function measure(layout: Layout): Result<Measures> {
  const problem = checkLayout(layout);
  return problem ? fail(problem) : ok(measures.measure(layout.mines));
}

/** Its ZiNi, and the fewest clicks that a search finds, with their moves. A board has one par everywhere. */
export function par(layout: Layout): Result<Par> {
  const problem = checkLayout(layout);
  if (problem) return fail(problem);
  const found = parOf(layout.mines);
  return found
    ? ok(found)
    : fail({ code: 'bad-argument', message: `Par is for boards of at most ${MOST_PAR_CELLS} cells.` });
}

/** A board in any format that the game reads, told by its content. */
export function parseBoard(source: string | Uint8Array): Result<Layout> {
  const view = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  const problem = unless(ArrayBuffer.isView(view), 'A board is read from a text or a Uint8Array.');
  if (problem) return fail(problem);
  // Any other view, such as a DataView, stands for its bytes.
  return withMessage(formats.parseBoard(new Uint8Array(view.buffer, view.byteOffset, view.byteLength)));
}

/** `mbf` comes as bytes, and the rest as text. */
export function makeBoard(layout: Layout, format: 'mbf'): Result<Uint8Array>;
export function makeBoard(layout: Layout, format: Exclude<BoardFormat, 'mbf'>): Result<string>;
export function makeBoard(layout: Layout, format: BoardFormat): Result<Uint8Array | string> {
  const names = formats.BOARD_FORMATS;
  const problem =
    checkLayout(layout) ?? unless(names.includes(format), `A format is one of ${names.join(', ')}.`);
  return problem ? fail(problem) : withMessage(formats.makeBoard(layout, format));
}
