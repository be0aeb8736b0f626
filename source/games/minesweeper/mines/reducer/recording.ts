/** From a match to its recording, and back. */
import type { Deal } from '../../constants.js';
import type { Recording } from '../../engine/recording.js';
import { recordingFrom } from '../../formats/stored.js';
import { withMoves } from './play.js';
import { type MinesState, givenPuzzle, movesIn, startMines } from './state.js';

/** Nothing before the deal. */
export function recordingOf({ puzzle, moves, clicks, stopwatch }: MinesState): Recording | undefined {
  return recordingFrom({ puzzle, moves: movesIn(moves), clicks, elapsedMs: stopwatch.banked });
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
