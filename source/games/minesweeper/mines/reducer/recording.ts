import type { Recording, TimedMove } from '../../engine/recording.js';
import type { MinesState } from './state.js';

/** A game that was begun without times has none, whatever was played later. */
function countedFrom(moves: readonly TimedMove[], startMs: number): TimedMove[] {
  const isTimed = moves.every(({ atMs }) => atMs !== null);
  return moves.map((move) => ({ ...move, atMs: isTimed ? Math.max(0, (move.atMs ?? 0) - startMs) : null }));
}

/** Nothing before the deal. */
export function recordingOf({ puzzle, moves, clicks, clock }: MinesState): Recording | undefined {
  const { layout, seed, deal } = puzzle;
  if (!layout) return undefined;
  // It is not 0 only where an earlier first reveal was undone.
  const startMs = moves.find(({ kind }) => kind !== 'flag')?.atMs ?? 0;
  const givenStart = layout.start ? 'marked' : 'none';
  const dealtStart = deal === 'random' ? 'none' : 'anywhere';
  return {
    layout,
    moves: countedFrom(moves, startMs),
    clicks,
    timeMs: Math.max(0, Math.round(clock.banked) - startMs),
    safeStart: seed === null ? givenStart : dealtStart,
    sparesFlags: false,
  };
}
