/** The sprint: three minutes of drills that get harder, and the scores that are kept of it. */
import * as v from 'valibot';
import type { Pattern } from '../../explain/patterns/step.js';
import { EASIEST_FIRST } from './mastery.js';

export const SPRINT_MS = 180_000;
export const MOST_MISSES = 3;
const DRILLS_A_PATTERN = 2;

/** The pattern of a sprint's drill, from 0. It is the same in every sprint, so that scores compare. */
export function sprintPattern(index: number): Pattern {
  return EASIEST_FIRST[Math.min(Math.floor(index / DRILLS_A_PATTERN), EASIEST_FIRST.length - 1)];
}

/** `sprint` is the score: how many drills were solved. */
const sprintSchema = v.object({ at: v.number(), sprint: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) });

/** Nothing before the first sprint. */
export function bestSprintIn(attempts: readonly unknown[]): number | undefined {
  const scores = attempts.filter((attempt) => v.is(sprintSchema, attempt)).map(({ sprint }) => sprint);
  return scores.length > 0 ? scores.reduce((best, score) => Math.max(best, score)) : undefined;
}
