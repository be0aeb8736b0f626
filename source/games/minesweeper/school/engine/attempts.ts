/** What is stored of lessons and drills: facts only. Ratings, weak patterns and returns are worked out from them. */
import * as v from 'valibot';
import { PATTERNS } from '../../explain/patterns/names.js';

/** `lucky` marked a cell that nothing decides, `helped` was solved after a hint, and `shown` was given up. */
const RESULTS = ['right', 'wrong', 'lucky', 'helped', 'shown'] as const;
export type DrillResult = (typeof RESULTS)[number];

const lessonSchema = v.object({ at: v.number(), lesson: v.string(), slips: v.number() });

const drillSchema = v.object({
  at: v.number(),
  /** The same whenever one position is asked. */
  drill: v.string(),
  pattern: v.picklist(PATTERNS),
  result: v.picklist(RESULTS),
  /** Until the first mark. */
  ms: v.pipe(v.number(), v.minValue(0)),
  /** A miss keeps its position, in the format of `solve`, and the cell to look at, so that it can come back. */
  position: v.optional(v.string()),
  focus: v.optional(v.string()),
});

export type LessonAttempt = v.InferOutput<typeof lessonSchema>;
export type DrillAttempt = v.InferOutput<typeof drillSchema>;

/** Both pass over what they do not know, which a later version may have written. */
export function lessonsIn(attempts: readonly unknown[]): LessonAttempt[] {
  return attempts.filter((attempt) => v.is(lessonSchema, attempt));
}

export function drillsIn(attempts: readonly unknown[]): DrillAttempt[] {
  return attempts.filter((attempt) => v.is(drillSchema, attempt));
}
