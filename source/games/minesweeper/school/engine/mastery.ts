/** What a player has mastered: their attempts, their rating, and the drills that come back. */
import * as v from 'valibot';
import { dayNumber, localDay } from '../../../../core/calendar.js';
import { groupBy, median, sum } from '../../../../core/lists.js';
import type { Random } from '../../../../core/random.js';
import { PATTERNS, type Pattern } from '../../explain/patterns/step.js';

/** `lucky` marked a cell that nothing decides, `helped` was solved after a hint, and `shown` was given up. */
const RESULTS = ['right', 'wrong', 'lucky', 'helped', 'shown'] as const;
export type DrillResult = (typeof RESULTS)[number];

const lessonSchema = v.object({ at: v.number(), lesson: v.string(), slips: v.number() });

const drillSchema = v.object({
  at: v.number(),
  /** Names the position, so that two attempts at it can be matched. */
  drill: v.string(),
  pattern: v.picklist(PATTERNS),
  result: v.picklist(RESULTS),
  /** Until the first mark. */
  ms: v.pipe(v.number(), v.minValue(0)),
  /** A miss keeps its position, in the format of `solve`, and the cell to look at, so that it can come back. */
  position: v.optional(v.string()),
  focus: v.optional(v.string()),
});

type LessonAttempt = v.InferOutput<typeof lessonSchema>;
export type DrillAttempt = v.InferOutput<typeof drillSchema>;

/** Both pass over what they do not know, which a later version may have written. */
export function lessonsIn(attempts: readonly unknown[]): LessonAttempt[] {
  return attempts.filter((attempt) => v.is(lessonSchema, attempt));
}

export function drillsIn(attempts: readonly unknown[]): DrillAttempt[] {
  return attempts.filter((attempt) => v.is(drillSchema, attempt));
}

// One rating, by Elo's rule: each drill is a game against its pattern.

const FIRST_RATING = 1000;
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

export const EASIEST_FIRST = PATTERNS.toSorted((one, other) => DIFFICULTY[one] - DIFFICULTY[other]);

function chanceToSolve(rating: number, pattern: Pattern): number {
  return 1 / (1 + 10 ** ((DIFFICULTY[pattern] - rating) / 400));
}

/** It moves by a point at least, so that every drill is seen to count. */
function ratingAfter(rating: number, pattern: Pattern, isRight: boolean): number {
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

/** The wait after a miss, and after each time that it is then solved. Another miss starts them again. */
const WAITS_IN_DAYS = [1, 3, 7];

/** `due` is a day's number. */
type Return = { readonly missed: DrillAttempt; readonly stage: number; readonly due: number };

function dayAt(time: number): number {
  return dayNumber(localDay(time));
}

/** Those still to come back, soonest first. `attempts` are oldest first. */
export function listReturns(attempts: readonly DrillAttempt[]): Return[] {
  const returns = new Map<string, Return>();
  for (const attempt of attempts) {
    const { drill, result, at, position } = attempt;
    const waiting = returns.get(drill);
    if (result !== 'right' && position !== undefined)
      returns.set(drill, { missed: attempt, stage: 0, due: dayAt(at) + WAITS_IN_DAYS[0] });
    else if (result === 'right' && waiting && dayAt(at) >= waiting.due) {
      const stage = waiting.stage + 1;
      if (stage === WAITS_IN_DAYS.length) returns.delete(drill);
      else returns.set(drill, { ...waiting, stage, due: dayAt(at) + WAITS_IN_DAYS[stage] });
    }
  }
  return [...returns.values()].sort((one, other) => one.due - other.due);
}

/** 0 once it is due. */
export function daysUntil({ due }: Return, now: number): number {
  return Math.max(0, due - dayAt(now));
}

// How well a player does each pattern, and which to ask next.

/** One meeting with a pattern, in a drill or in a game. `ms` is `null` where no time was kept. */
export type Meeting = { readonly pattern: Pattern; readonly isRight: boolean; readonly ms: number | null };

/** The median is of those that were right and timed. */
export type Tally = { readonly tries: number; readonly right: number; readonly medianMs: number | null };

type Skill = { readonly pattern: Pattern; readonly drills: Tally; readonly games: Tally };

/** Weakness is judged on this many of the latest meetings with a pattern, so that old misses fade. */
const RECENT = 20;
const SLOW_MS = 10_000;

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

/** All that the patterns page tells. */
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
