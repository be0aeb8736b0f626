/** How well a player does each pattern, and which to ask next. */
import { groupBy, sum } from '../../../../core/lists.js';
import type { Random } from '../../../../core/random.js';
import { PATTERNS, type Pattern } from '../../explain/patterns/names.js';
import type { DrillAttempt } from './attempts.js';
import { chanceToSolve, ratingOf } from './rating.js';

/** One meeting with a pattern, in a drill or in a game. `ms` is `null` where no time was kept. */
export type Meeting = { readonly pattern: Pattern; readonly isRight: boolean; readonly ms: number | null };

/** The median is of those that were right and timed. */
export type Tally = { readonly tries: number; readonly right: number; readonly medianMs: number | null };

export type Skill = { readonly pattern: Pattern; readonly drills: Tally; readonly games: Tally };

/** Weakness is judged on this many of the latest meetings with a pattern, so that old misses fade. */
const RECENT = 20;
const SLOW_MS = 10_000;

function median(numbers: readonly number[]): number | null {
  const sorted = Float64Array.from(numbers).sort();
  return sorted.length === 0 ? null : (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function tally(meetings: readonly Meeting[]): Tally {
  const right = meetings.filter(({ isRight }) => isRight);
  return {
    tries: meetings.length,
    right: right.length,
    medianMs: median(right.flatMap(({ ms }) => ms ?? [])),
  };
}

/** Both lists are oldest first. With `most`, only that many of the latest of each pattern count. */
export function skillsOf(
  attempts: readonly DrillAttempt[],
  met: readonly Meeting[],
  most = Infinity,
): Skill[] {
  const drilled = attempts.map(({ pattern, result, ms }) => ({ pattern, isRight: result === 'right', ms }));
  const [drills, games] = [drilled, met].map((all) =>
    groupBy<Meeting, Pattern>(all, ({ pattern }) => pattern),
  );
  return PATTERNS.map((pattern) => ({
    pattern,
    drills: tally(drills.get(pattern)?.slice(-most) ?? []),
    games: tally(games.get(pattern)?.slice(-most) ?? []),
  }));
}

/** From 0 to 1: the share of misses, of which a slow answer is up to a quarter. With few tries it is near a third. */
function weakness({ drills, games }: Skill): number {
  const misses = [drills, games].map(
    ({ tries, right, medianMs }) => tries - right + (right * Math.min(1, (medianMs ?? 0) / SLOW_MS)) / 4,
  );
  return (sum(misses) + 1) / (drills.tries + games.tries + 3);
}

/** The pattern that is missed most, if any has been missed lately. */
export function weakestPattern(
  attempts: readonly DrillAttempt[],
  met: readonly Meeting[],
): Pattern | undefined {
  return skillsOf(attempts, met, RECENT)
    .filter(({ drills, games }) => drills.right + games.right < drills.tries + games.tries)
    .sort((one, other) => weakness(other) - weakness(one))
    .at(0)?.pattern;
}

/** Leans on the weak ones. One never met is asked more as the rating nears it. `except` is never chosen. */
export function choosePattern(
  attempts: readonly DrillAttempt[],
  met: readonly Meeting[],
  random: Random,
  except?: Pattern,
): Pattern {
  const rating = ratingOf(attempts);
  const skills = skillsOf(attempts, met, RECENT).filter(({ pattern }) => pattern !== except);
  const weights = skills.map((skill) => {
    const isNew = skill.drills.tries + skill.games.tries === 0;
    const reach = isNew ? Math.min(1, 0.1 + 2 * chanceToSolve(rating, skill.pattern)) : 1;
    return Math.ceil(1000 * reach * weakness(skill) ** 2);
  });
  let ticket = random.below(sum(weights));
  return skills[weights.findIndex((weight) => (ticket -= weight) < 0)].pattern;
}
