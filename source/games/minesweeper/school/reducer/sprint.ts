/** A drill of a sprint: the same rules, against a clock that runs only while there is something to answer. */
import { type Stopwatch, elapsed } from '../../../../core/stopwatch.js';
import type { Drill } from '../drills/drill.js';
import { SPRINT_MS } from '../engine/sprint.js';
import type { SchoolAction } from './actions.js';
import { type DrillState, reduceDrill, startDrill, withClock } from './drill.js';

/** `spent` is the time of the whole sprint. */
export type SprintState = DrillState & { readonly spent: Stopwatch };

export function startSprintDrill(drill: Drill, spentMs: number): SprintState {
  return { ...startDrill(drill), spent: { banked: spentMs } };
}

export function isTimeUp({ spent }: SprintState): boolean {
  return spent.banked >= SPRINT_MS;
}

export function withSprintClock(state: SprintState, runs: boolean, now: number): SprintState {
  const banked = Math.min(SPRINT_MS, elapsed(state.spent, now));
  const isRunning = runs && !state.result && banked < SPRINT_MS;
  return { ...withClock(state, isRunning, now), spent: isRunning ? { banked, since: now } : { banked } };
}

/** A mark that comes too late is not made. There are no hints: asking for one gives the drill up. */
export function reduceSprint(before: SprintState, action: SchoolAction): SprintState {
  const state = 'now' in action ? withSprintClock(before, true, action.now) : before;
  if (isTimeUp(state) || state.result === 'right') return state;
  const played = reduceDrill(action.type === 'hint' ? { ...state, isHelped: true } : state, action);
  return { ...played, spent: played.result ? { banked: state.spent.banked } : state.spent };
}
