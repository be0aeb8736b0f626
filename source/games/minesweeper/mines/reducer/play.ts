/** Making moves and taking them back. */
import { elapsed } from '../../../../core/clock.js';
import { isInside, neighbours, samePosition } from '../../../../core/grid.js';
import { FLAG, HIDDEN, isRevealed } from '../../buscaminas.js';
import { dealMines } from '../../dealing/deal.js';
import { type Move, applyMove } from '../../engine/moves.js';
import type { TimedMove } from '../../engine/recording.js';
import { type Click, withClick } from '../../engine/buttons.js';
import { hasBegun, type MinesState, type Puzzle, type Remark, firstField, withClockSet } from './state.js';

/** How a move counts when no mouse button says so. */
export const CLICK_OF: Readonly<Record<Move['kind'], Click>> = {
  reveal: 'left',
  flag: 'right',
  chord: 'double',
};

export function withLog(state: MinesState, puzzle: Puzzle, moves: readonly TimedMove[]): MinesState {
  return { ...state, puzzle, moves, field: moves.reduce(applyMove, firstField(puzzle)) };
}

/** Why a move changed nothing. */
function refusalOf({ field: { board }, puzzle }: MinesState, move: Move): Remark {
  const cell = board[move.row][move.column];
  if (!isRevealed(cell)) return move.kind === 'reveal' && cell === FLAG ? 'flagged' : 'notANumber';
  const hasHidden = neighbours(puzzle.shape, move).some(({ row, column }) => board[row][column] === HIDDEN);
  return move.kind === 'chord' && hasHidden ? 'chordFlags' : 'revealed';
}

/** The first reveal deals the mines around itself. Nothing if no such board was found. */
function dealt(state: MinesState, { kind, row, column }: Move): MinesState | undefined {
  const { puzzle } = state;
  if (puzzle.layout || puzzle.seed === null || kind !== 'reveal' || state.field.board[row][column] !== HIDDEN)
    return state;
  const mines = dealMines(puzzle.shape, puzzle.deal, { row, column }, puzzle.seed);
  return (
    mines &&
    withLog(
      state,
      { ...puzzle, layout: { mines, start: mines[row][column] ? undefined : { row, column } } },
      state.moves,
    )
  );
}

/** What the coach said of the last position no longer holds. */
function afterChange(state: MinesState, before: MinesState, now: number): MinesState {
  const isCurrent = Boolean(state.odds?.isCurrent) && state.field.safeLeft === before.field.safeLeft;
  const odds = state.odds && state.field.status === 'playing' ? { ...state.odds, isCurrent } : undefined;
  return withClockSet({ ...state, odds, hint: undefined, verdict: undefined }, now);
}

/** Revealing a number chords it. */
export function play(before: MinesState, asked: Move, now: number, click?: Click): MinesState {
  if (!isInside(before.puzzle.shape, asked)) return { ...before, remark: 'outside' };
  const { row, column } = asked;
  const kind = asked.kind === 'reveal' && isRevealed(before.field.board[row][column]) ? 'chord' : asked.kind;
  const move = { kind, row, column, atMs: Math.round(elapsed(before.clock, now)) };
  const start = before.isStartFixed && !hasBegun(before) ? before.puzzle.layout?.start : undefined;
  if (start && kind === 'reveal' && !samePosition(start, move))
    return { ...before, cursor: start, remark: 'startHere' };
  const state = dealt(
    { ...before, cursor: { row, column }, clicks: withClick(before.clicks, click ?? CLICK_OF[kind]) },
    move,
  );
  if (!state) return { ...before, remark: 'cannotDeal' };
  const field = applyMove(state.field, move);
  if (field === state.field) return { ...state, remark: refusalOf(state, move) };
  return afterChange({ ...state, field, moves: [...state.moves, move] }, before, now);
}

/** Plays several moves as one step, passing over those that an earlier one has made needless. */
export function playAll(before: MinesState, asked: readonly Move[], now: number): MinesState {
  if (!before.puzzle.layout) return asked.reduce((state, move) => play(state, move, now), before);
  const moves = [...before.moves];
  const atMs = Math.round(elapsed(before.clock, now));
  let { field, clicks } = before;
  for (const move of asked) {
    const next = applyMove(field, move);
    if (next === field) continue;
    moves.push({ ...move, atMs });
    clicks = withClick(clicks, CLICK_OF[move.kind]);
    field = next;
  }
  return afterChange({ ...before, field, moves, clicks }, before, now);
}

/** Taking back the first reveal takes back the deal too, so that the next first cell is as safe as promised. */
export function undo(before: MinesState, now: number): MinesState {
  const last = before.moves.at(-1);
  if (!last || before.field.status === 'won') return { ...before, remark: 'nothingToUndo' };
  const moves = before.moves.slice(0, -1);
  const isUndealt = before.puzzle.seed !== null && moves.every(({ kind }) => kind === 'flag');
  const state = withLog(before, isUndealt ? { ...before.puzzle, layout: undefined } : before.puzzle, moves);
  const cursor = { row: last.row, column: last.column };
  return afterChange({ ...state, cursor, undos: state.undos + 1, remark: 'undone' }, before, now);
}
