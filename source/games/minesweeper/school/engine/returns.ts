/** When a missed drill comes back. Days are the player's own, so one missed at night is due in the morning. */
import { dayNumber, localDay } from '../../../../core/calendar.js';
import type { DrillAttempt } from './attempts.js';

/** The wait after a miss, and after each time that it is then solved. Another miss starts them again. */
const WAITS_IN_DAYS = [1, 3, 7];

/** `due` is a day's number. */
export type Return = { readonly missed: DrillAttempt; readonly stage: number; readonly due: number };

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
