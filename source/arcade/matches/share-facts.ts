/** What shared text says of any game's match: its date, how it ended, and whether it counts. */
import { localDay } from '../../core/calendar.js';
import { type Clock, todayOn } from '../../core/clock.js';
import type { ShareFacts, Origin } from '../../core/match.js';
import type { Finished } from '../../store/results.js';
import type { Flows, MoveLog, Recorded } from '../contract.js';

/** The facts to share of a match in play. */
export function shareFactsOf({ origin }: { origin: Origin }, clock: Clock): ShareFacts {
  return { ...origin, day: origin.daily ?? todayOn(clock) };
}

export function shareFactsOfResult({ chosen, daily, gaveUp, endedAt }: Finished): ShareFacts {
  return { chosen, daily, gaveUp, day: daily ?? localDay(endedAt) };
}

/** A game's `Flows.share`. */
export function sharedResult<State extends MoveLog>(game: Recorded<State>): NonNullable<Flows['share']> {
  return (result, look) => {
    const state = game.restore(result);
    return state && game.share?.(state, look, shareFactsOfResult(result));
  };
}
