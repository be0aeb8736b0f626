/** Making moves and taking them back. */
import { type Position, isInside, samePosition } from '../../../../core/grid.js';
import { elapsed } from '../../../../core/stopwatch.js';
import { HIDDEN, type Layout, type Mines, layoutFrom } from '../../buscaminas.js';
import { type DealRequest, dealMines } from '../../dealing/deal.js';
import { CLICK_OF, type Click, withClick } from '../../engine/buttons.js';
import { type Move, applyMove, intendedKind, refusalOf } from '../../engine/moves.js';
import type { TimedMove } from '../../engine/recording.js';
import { type MinesState, fieldBefore, firstField, hasBegun, withClockSet, withMove } from './state.js';

/** Makes moves as they are given, each with its click, and passes over those that change nothing. */
export function withMoves(state: MinesState, asked: readonly TimedMove[]): MinesState {
  let { field, moves, clicks } = state;
  for (const move of asked) {
    const next = applyMove(field, move);
    if (next === field) continue;
    moves = withMove(moves, move, field, next);
    clicks = withClick(clicks, CLICK_OF[move.kind]);
    field = next;
  }
  return { ...state, field, moves, clicks };
}

/** Puts the mines under a board that has only flags, or takes them away. */
function withLayout(state: MinesState, layout: Layout | undefined): MinesState {
  const puzzle = { ...state.puzzle, layout };
  return { ...state, puzzle, par: undefined, field: { ...firstField(puzzle), board: state.field.board } };
}

function timed({ stopwatch, isUntimed }: MinesState, { kind, row, column }: Move, now: number): TimedMove {
  return { kind, row, column, atMs: isUntimed ? null : Math.round(elapsed(stopwatch, now)) };
}

/** What the coach said of the last position no longer holds. */
function afterChange(state: MinesState, before: MinesState, now: number): MinesState {
  const isCurrent = Boolean(state.odds?.isCurrent) && state.field.safeLeft === before.field.safeLeft;
  const odds = state.odds && state.field.status === 'playing' ? { ...state.odds, isCurrent } : undefined;
  const pencilled = state.pencilled.filter(({ row, column }) => state.field.board[row][column] === HIDDEN);
  return withClockSet(
    { ...state, pencilled, odds, hint: undefined, question: undefined, verdict: undefined },
    now,
  );
}

/** The first reveal, once the mines have been dealt around it. They are missing if no such board was found. */
export function playDealt(
  before: MinesState,
  at: Position,
  mines: Mines | undefined,
  now: number,
): MinesState {
  const state = { ...before, dealing: undefined };
  if (!mines) return { ...state, remark: 'cannotDeal' };
  const dealt = withLayout(state, layoutFrom(mines, at));
  return afterChange(withMoves(dealt, [timed(state, { ...at, kind: 'reveal' }, now)]), before, now);
}

/** A deep board takes long enough to be left to a coach. */
function deal(state: MinesState, request: DealRequest, now: number): MinesState {
  const { shape, start, seed } = request;
  if (request.deal === 'deep') return { ...state, dealing: request };
  return playDealt(state, start, dealMines(shape, request.deal, start, seed), now);
}

export function play(before: MinesState, asked: Move, now: number, click?: Click): MinesState {
  const { puzzle, field } = before;
  if (!isInside(puzzle.shape, asked)) return { ...before, remark: 'outside' };
  const cursor = { row: asked.row, column: asked.column };
  const cell = field.board[cursor.row][cursor.column];
  const kind = intendedKind(field.board, asked);
  const start = before.isStartFixed && !hasBegun(before) ? puzzle.layout?.start : undefined;
  if (start && kind === 'reveal' && !samePosition(start, cursor))
    return { ...before, cursor: start, remark: 'startHere' };
  if (!puzzle.layout && puzzle.seed !== null && kind === 'reveal' && cell === HIDDEN)
    return deal(
      { ...before, cursor },
      { shape: puzzle.shape, deal: puzzle.deal, start: cursor, seed: puzzle.seed },
      now,
    );
  const move = timed(before, { ...cursor, kind }, now);
  const clicks = withClick(before.clicks, click ?? CLICK_OF[kind]);
  const state = { ...withMoves(before, [move]), cursor, clicks };
  return state.field === field
    ? { ...state, remark: refusalOf(field.board, move) }
    : afterChange(state, before, now);
}

export function togglePencil(state: MinesState, at: Position): MinesState {
  if (state.field.status !== 'playing') return state;
  if (state.field.board[at.row][at.column] !== HIDDEN) return { ...state, remark: 'notHidden' };
  const others = state.pencilled.filter((each) => !samePosition(each, at));
  return { ...state, pencilled: others.length < state.pencilled.length ? others : [...others, at] };
}

/** Plays several moves as one step, passing over those that an earlier one has made needless. */
export function playAll(before: MinesState, asked: readonly Move[], now: number): MinesState {
  if (!before.puzzle.layout) return asked.reduce((state, move) => play(state, move, now), before);
  const moves = asked.map((move) => timed(before, move, now));
  return afterChange(withMoves(before, moves), before, now);
}

/** Taking back the first reveal takes back the deal too, so that the next first cell is as safe as promised. */
export function undo(before: MinesState, now: number): MinesState {
  const { last } = before.moves;
  if (!last || before.field.status === 'won') return { ...before, remark: 'nothingToUndo' };
  const state: MinesState = {
    ...before,
    field: fieldBefore(before.field, last),
    moves: last.earlier,
    cursor: { row: last.move.row, column: last.move.column },
    undos: before.undos + 1,
    remark: before.field.status === 'lost' ? 'lossUndone' : 'undone',
  };
  const isUndealt = before.puzzle.seed !== null && hasBegun(before) && !hasBegun(state);
  return afterChange(isUndealt ? withLayout(state, undefined) : state, before, now);
}
