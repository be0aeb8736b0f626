import type { Pattern } from '../../explain/patterns/names.js';
import type { DrillAttempt } from './attempts.js';
import { ratingHistory } from './rating.js';
import { daysUntil, listReturns } from './returns.js';
import { type Meeting, type Skill, skillsOf, weakestPattern } from './skills.js';

/** All that the progress page tells. */
export type Mastery = {
  readonly rating: number;
  /** How it got there, from the first. */
  readonly ratings: readonly number[];
  readonly skills: readonly Skill[];
  readonly weakest: Pattern | undefined;
  /** How many real games the skills are from. */
  readonly games: number;
  /** Missed drills that come back today, and on a later day. */
  readonly due: number;
  readonly later: number;
};

/** `games` has each game's meetings. Both lists are oldest first. */
export function masteryOf(
  attempts: readonly DrillAttempt[],
  games: readonly (readonly Meeting[])[],
  now: number,
): Mastery {
  const ratings = ratingHistory(attempts);
  const returns = listReturns(attempts);
  const due = returns.filter((each) => daysUntil(each, now) === 0).length;
  return {
    rating: ratings[ratings.length - 1],
    ratings,
    skills: skillsOf(attempts, games.flat()),
    weakest: weakestPattern(attempts, games.flat()),
    games: games.length,
    due,
    later: returns.length - due,
  };
}
