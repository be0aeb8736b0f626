/** From a match to its recording, and back. */
import type { Deal } from '../../constants.js';
import type { Recording } from '../../engine/recording.js';
import { movesIn } from './log.js';
import { withMoves } from './play.js';
import { type MinesState, givenPuzzle, startMines } from './state.js';

/** Nothing before the deal. */
export function recordingOf(state: MinesState): Recording | undefined {
  const { layout, seed, deal } = state.puzzle;
  if (!layout) return undefined;
  const moves = movesIn(state.moves);
  // It is not 0 only where an earlier first reveal was undone.
  const startMs = moves.find(({ kind }) => kind !== 'flag')?.atMs ?? 0;
  const givenStart = layout.start ? 'marked' : 'none';
  const dealtStart = deal === 'random' ? 'none' : 'anywhere';
  return {
    layout,
    moves: moves.map((move) => ({ ...move, atMs: move.atMs && Math.max(0, move.atMs - startMs) })),
    clicks: state.clicks,
    timeMs: Math.max(0, Math.round(state.stopwatch.banked) - startMs),
    safeStart: seed === null ? givenStart : dealtStart,
    sparesFlags: false,
  };
}

/** A match that goes on from the last move of a recording, with the clock as it stood then. */
export function continuing({ layout, moves }: Recording, deal?: Deal): MinesState {
  const start = startMines(givenPuzzle(layout, deal));
  const last = moves.at(-1);
  if (!last) return start;
  const rounded = moves.map((move) => ({ ...move, atMs: move.atMs && Math.round(move.atMs) }));
  return {
    ...withMoves(start, rounded),
    cursor: { row: last.row, column: last.column },
    stopwatch: { banked: last.atMs ?? 0 },
    isUntimed: last.atMs === null,
  };
}
