/** What shared text says of any game's match: its date, how it ended, and whether it counts. */
import { localDay } from '../../core/calendar.js';
import type { Occasion, Origin } from '../../core/match.js';
import type { Flows, MoveLog, Recorded } from '../contract.js';
import type { Finished } from '../records/results.js';

/** That of a match in play. */
export function occasionOf({ origin }: { origin: Origin }): Occasion {
  return { ...origin, day: origin.daily ?? localDay(Date.now()) };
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
