/** What shared text says of any game's match: its date, how it ended, and whether it counts. */
import { localDay } from '../../core/calendar.js';
import { type Clock, todayOn } from '../../core/clock.js';
import type { Occasion, Origin } from '../../core/match.js';
import type { Finished } from '../../store/results.js';
import type { Flows, MoveLog, Recorded } from '../contract.js';

/** That of a match in play. */
export function occasionOf({ origin }: { origin: Origin }, clock: Clock): Occasion {
  return { ...origin, day: origin.daily ?? todayOn(clock) };
}

export function occasionOfResult({ chosen, daily, gaveUp, endedAt }: Finished): Occasion {
  return { chosen, daily, gaveUp, day: daily ?? localDay(endedAt) };
}

/** A game's `Flows.share`. */
export function sharedResult<State extends MoveLog>(game: Recorded<State>): NonNullable<Flows['share']> {
  return (result, look) => {
    const state = game.restore(result);
    return state && game.share?.(state, look, occasionOfResult(result));
  };
}
