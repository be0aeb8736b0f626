/** What shared text says of any game's match: its date, how it ended, and whether it counts. */
import { localDay } from '../../core/calendar.js';
import type { Occasion, Origin } from '../../core/match.js';
import type { Flows, MoveLog, Recorded } from '../contract.js';

/** That of a match in play. */
export function occasionOf({ origin }: { origin: Origin }): Occasion {
  return { ...origin, day: origin.daily ?? localDay(Date.now()) };
}

/** A game's `Flows.share`. */
export function sharedResult<State extends MoveLog>(game: Recorded<State>): NonNullable<Flows['share']> {
  return (result, look) => {
    const { chosen, daily, gaveUp, endedAt } = result;
    const state = game.restore(result);
    return state && game.share?.(state, look, { chosen, daily, gaveUp, day: daily ?? localDay(endedAt) });
  };
}
