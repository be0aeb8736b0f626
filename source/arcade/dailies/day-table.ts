/** How everyone on this machine did in the dailies of one date. */
import type { Day } from '../../core/calendar.js';
import { duration } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { groupBy } from '../../core/lists.js';
import { type Summary, countedAs, isAssisted } from '../../store/results.js';
import { commonText } from '../../ui/messages/common.js';
import { columns } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Entry } from '../contract.js';
import { dailiesText } from '../messages/dailies.js';
import { matchText } from '../messages/match.js';
import { matchName } from '../views/matches.js';
import { highlighted } from '../views/rankings.js';

type DayRow = { readonly position: number; readonly result: Summary };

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

/** Such as `ganada en 45,2 s`. A loss that was undone is still one. */
export function dailyOutcome(result: Summary, language: Language): string {
  const text = matchText[language];
  if (countedAs(result) === 'lost') return result.gaveUp ? text.gaveUp : text.outcomes.lost;
  const cost = result.elapsedMs > 0 ? duration(result.elapsedMs, language) : text.moves(result.moveCount);
  return `${dailiesText[language].wonIn(cost)}${isAssisted(result) ? `, ${text.assisted}` : ''}`;
}

type Names = { readonly nickOf: (id: string | null) => string | null; readonly own: string | null };

export function dayTableLines(
  games: readonly Entry[],
  look: Look,
  tables: readonly DayRow[][],
  { nickOf, own }: Names,
): string[] {
  const { language } = look;
  if (tables.length === 0) return [dailiesText[language].nobodyPlayed];
  return tables.flatMap((rows, index) => {
    const cells = rows.map(({ position, result }) => [
      `${position}.`,
      nickOf(result.player) ?? commonText[language].guest,
      dailyOutcome(result, language),
    ]);
    const lines = columns(cells, 'rll').map((line, row) =>
      highlighted(look, line, rows[row].result.player === own),
    );
    const title = tint(look, 'strong', matchName(games, { ...rows[0].result, daily: null }, language));
    return [...(index > 0 ? [''] : []), title, ...lines];
  });
}
