/** How everyone on this machine did in the dailies of one date. */
import type { Day } from '../../core/calendar.js';
import { groupBy } from '../../core/lists.js';
import { type Summary, countedAs } from '../../store/results.js';

export type DayRow = { readonly position: number; readonly result: Summary };

/** Wins come first, then wins with help, then losses, which are all equal. A game with a clock goes by it. */
function costOf(result: Summary): [group: number, cost: number] {
  const counted = countedAs(result);
  return counted === 'lost' ? [2, 0] : [counted ? 0 : 1, result.elapsedMs || result.moveCount];
}

function compare(one: Summary, other: Summary): number {
  const [first, second] = [costOf(one), costOf(other)];
  return first[0] - second[0] || first[1] - second[1];
}

/** A table for each game and variant. Practice is in none. Equal results share a position. */
export function dayTables(results: readonly Summary[], day: Day): DayRow[][] {
  const played = results.filter(({ daily, chosen }) => daily === day && !chosen);
  return [...groupBy(played, ({ game, variant }) => `${game} ${variant}`).values()].map((own) =>
    own
      .sort(compare)
      .map((result) => ({ position: own.findIndex((each) => compare(each, result) === 0) + 1, result })),
  );
}
