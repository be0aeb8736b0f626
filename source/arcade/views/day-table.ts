import { duration } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { commonText } from '../../ui/messages/common.js';
import { columns } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Entry } from '../contract.js';
import type { DayRow } from '../dailies/day-table.js';
import { dailiesText } from '../messages/dailies.js';
import { matchText } from '../messages/match.js';
import { type Summary, countedAs, isAssisted } from '../../store/results.js';
import { matchName } from './matches.js';
import { highlighted } from './rankings.js';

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
