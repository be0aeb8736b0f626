import { type TimedMove, pauseBefore } from '../../engine/recording.js';

export type Pause = {
  /** The time since the move before; `null` where no time was kept. */
  readonly pauseMs: number | null;
  /** Whether that was long, for this player in this game. */
  readonly isSlow: boolean;
};

const LEAST_SLOW_MS = 1000;
const TIMES_THE_USUAL = 4;

export function pausesOf(moves: readonly TimedMove[]): Pause[] {
  const pauses = moves.map((_, index) => pauseBefore(moves, index));
  // A move that takes no time, as those before the clock starts, says nothing of the player's pace.
  const paces = Float64Array.from(pauses.filter(Boolean)).sort();
  const usual = paces.at((paces.length - 1) >> 1) ?? 0;
  const least = Math.max(LEAST_SLOW_MS, TIMES_THE_USUAL * usual);
  return pauses.map((pauseMs) => ({ pauseMs, isSlow: pauseMs !== null && pauseMs >= least }));
}
