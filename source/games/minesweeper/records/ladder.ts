/** The ladder, from a first win at Beginner to Expert in under a minute. */
import type { Level } from '../constants.js';

/** Without `seconds`, any win climbs it. */
export type Rung = { readonly level: Level; readonly seconds?: number };

function rungsOf(level: Level, ...times: number[]): Rung[] {
  return [{ level }, ...times.map((seconds) => ({ level, seconds }))];
}

/** From the lowest. The times are set by judgement, and not fitted to players. */
export const RUNGS: readonly Rung[] = [
  ...rungsOf('beginner', 60, 30),
  ...rungsOf('intermediate', 180, 90),
  ...rungsOf('expert', 240, 150, 100, 80, 60),
];

/** A win that counts. */
type TimedWin = { readonly variant: string; readonly elapsedMs: number };

export type Climb = {
  /** The best time at each level that has been won, in any deal. */
  readonly bestMs: Readonly<Partial<Record<Level, number>>>;
  /** The place of the highest rung climbed, from 1, or 0. Those below it need not have been. */
  readonly height: number;
};

export function isClimbed({ level, seconds = Infinity }: Rung, bestMs: Climb['bestMs']): boolean {
  return (bestMs[level] ?? Infinity) < 1000 * seconds;
}

export function climbOf(wins: readonly TimedWin[]): Climb {
  const bestMs: Partial<Record<Level, number>> = {};
  for (const { variant, elapsedMs } of wins) {
    const level = RUNGS.find((rung) => variant.startsWith(`${rung.level}/`))?.level;
    if (level) bestMs[level] = Math.min(elapsedMs, bestMs[level] ?? Infinity);
  }
  return { bestMs, height: RUNGS.findLastIndex((rung) => isClimbed(rung, bestMs)) + 1 };
}

/** Nothing at the top. */
export function nextRung({ height }: Climb): Rung | undefined {
  return RUNGS.at(height);
}
