/** One rating, by Elo's rule: each drill is a game against its pattern. */
import type { Pattern } from '../../explain/patterns/names.js';
import type { DrillAttempt } from './attempts.js';

export const FIRST_RATING = 1000;
const LEAST_RATING = 100;
const MOST_CHANGE = 32;

/** The rating that solves half of a pattern's drills. They are set by judgement, and not fitted to players. */
const DIFFICULTY: Record<Pattern, number> = {
  single: 600,
  '1-1': 900,
  '1-2': 1000,
  '1-2-1': 1050,
  '1-2-2-1': 1100,
  hole: 1150,
  reduction: 1250,
  triangle: 1300,
  count: 1400,
  corner: 1500,
  chain: 1700,
};

export function chanceToSolve(rating: number, pattern: Pattern): number {
  return 1 / (1 + 10 ** ((DIFFICULTY[pattern] - rating) / 400));
}

/** It moves by a point at least, so that every drill is seen to count. */
export function ratingAfter(rating: number, pattern: Pattern, isRight: boolean): number {
  const chance = chanceToSolve(rating, pattern);
  const change = Math.max(1, Math.round(MOST_CHANGE * (isRight ? 1 - chance : chance)));
  return Math.max(LEAST_RATING, isRight ? rating + change : rating - change);
}

/** The first rating, and then the one after each drill. One that has come back is not rated: its answer was seen. */
export function ratingHistory(attempts: readonly DrillAttempt[]): number[] {
  const seen = new Set<string>();
  const ratings = [FIRST_RATING];
  for (const { drill, pattern, result } of attempts) {
    if (!seen.has(drill)) ratings.push(ratingAfter(ratings[ratings.length - 1], pattern, result === 'right'));
    seen.add(drill);
  }
  return ratings;
}

export function ratingOf(attempts: readonly DrillAttempt[]): number {
  return ratingHistory(attempts).at(-1) ?? FIRST_RATING;
}
