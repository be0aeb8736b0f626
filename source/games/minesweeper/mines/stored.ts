/** From a match in play to what is stored, and back. */
import * as v from 'valibot';
import { isInside } from '../../../core/grid.js';
import type { Change, Progress } from '../../../core/match.js';
import { elapsed } from '../../../core/stopwatch.js';
import { excerpt } from '../../../core/text.js';
import { HIDDEN } from '../buscaminas.js';
import { clickTotal } from '../engine/buttons.js';
import { makeMove } from '../engine/moves.js';
import { codeOf, notesSchema, readStoredGame, variantOf, whole } from '../formats/stored.js';
import { withMoves } from './reducer/play.js';
import { MOST_SPLITS } from './reducer/race.js';
import { type MinesState, movesIn, sharedLength, startMines } from './reducer/state.js';

const rivalSchema = v.object({
  rival: v.object({
    name: v.optional(v.pipe(v.string(), v.transform(excerpt))),
    splits: v.pipe(v.array(v.tuple([whole, whole])), v.minLength(1), v.maxLength(MOST_SPLITS)),
    timeMs: whole,
    status: v.picklist(['won', 'lost', 'playing']),
    isEven: v.boolean(),
  }),
});

const pencilSchema = v.object({ pencilled: v.array(v.object({ row: whole, column: whole })) });

/** With only the moves after the first `skipped`. */
export function progressOf(state: MinesState, now: number, skipped = 0): Progress {
  const { puzzle, hints, undos, clicks, cursor, rival, field, pencilled } = state;
  const { shape, deal, seed, layout } = puzzle;
  const moves = movesIn(state.moves, skipped);
  return {
    puzzle: { ...shape, deal, seed, board: layout ? codeOf(layout) : null },
    moves: moves.map(makeMove),
    ...(state.isUntimed ? {} : { times: moves.map(({ atMs }) => atMs ?? 0) }),
    variant: variantOf(puzzle),
    elapsedMs: Math.round(elapsed(state.stopwatch, now)),
    hints,
    undos,
    notes: {
      clicks: clickTotal(clicks),
      cursor,
      buttons: clicks,
      ...(pencilled.length > 0 && field.status === 'playing' && { pencilled }),
      ...(rival && field.status === 'playing' && { rival }),
    },
  };
}

export function changeOf(before: MinesState, after: MinesState, now: number): Change {
  const kept = sharedLength(before.moves, after.moves);
  return { kept, progress: progressOf(after, now, kept) };
}

export function restoreMines(progress: Progress): MinesState | undefined {
  const { elapsedMs, hints, undos, notes } = progress;
  const game = readStoredGame(progress);
  if (!game) return undefined;
  const { puzzle, moves, clicks, isUntimed } = game;
  const state = withMoves(startMines(puzzle), moves);
  return {
    ...state,
    hints,
    undos,
    isUntimed,
    clicks,
    stopwatch: { banked: elapsedMs },
    cursor: v.is(notesSchema, notes) && isInside(puzzle.shape, notes.cursor) ? notes.cursor : state.cursor,
    pencilled: v.is(pencilSchema, notes)
      ? notes.pencilled.filter(({ row, column }) => state.field.board[row]?.[column] === HIDDEN)
      : [],
    rival: v.is(rivalSchema, notes) ? v.parse(rivalSchema, notes).rival : undefined,
  };
}
