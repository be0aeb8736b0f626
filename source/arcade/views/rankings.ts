import { localDay } from '../../core/calendar.js';
import { duration } from '../../core/catalogue.js';
import { groupBy } from '../../core/lists.js';
import { bar, columns, padEnd, table, widest } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Entry } from '../contract.js';
import { recordsText } from '../messages/records.js';
import type { BestTime, RankingRow } from '../records/rankings.js';
import { variantName } from './matches.js';

/** The current player's row is marked as well as coloured. */
export function highlighted(look: Look, line: string, isOwn: boolean): string {
  return isOwn && !look.screenReader ? tint(look, 'title', `› ${line}`) : `  ${line}`;
}

const BAR_WIDTH = 24;

/** A line of headings, then a line for each row. Where `width` leaves room, a bar shows its points. */
export function rankingLines(
  look: Look,
  rows: readonly RankingRow[],
  ownId: string | undefined,
  width = 0,
): string[] {
  const text = recordsText[look.language];
  if (rows.length === 0) return [text.noRanking];
  const cells = rows.map(({ position, player, points, won, played }) => [
    `${position}.`,
    player.nick,
    `${points}`,
    `${won}`,
    `${played}`,
  ]);
  if (look.screenReader) return table(look, text.rankingHeadings, cells, 'rlrrr');
  const [headings, ...lines] = table(look, text.rankingHeadings, cells, 'rlrrr');
  const used = widest([headings, ...lines]) + 4;
  const space = Math.min(BAR_WIDTH, width - used);
  return [
    highlighted(look, headings, false),
    ...lines.map((line, index) => {
      const { player, points } = rows[index];
      const shown = highlighted(look, line, player.id === ownId);
      if (space < BAR_WIDTH / 3 || points === 0) return shown;
      const drawn = bar(points, rows[0].points, space).replaceAll('█', '━');
      return padEnd(shown, used) + tint(look, player.id === ownId ? 'accent' : 'dim', drawn);
    }),
  ];
}

const TIMES_SHOWN = 5;

/** The first few of each list, the quickest level first, and the current player wherever they stand. */
export function bestTimeLines(
  games: readonly Entry[],
  look: Look,
  times: readonly BestTime[],
  ownId: string | undefined,
): string[] {
  const { language } = look;
  if (times.length === 0) return [recordsText[language].noTimes];
  const shown = [...groupBy(times, ({ variant }) => variant).values()]
    .sort(([one], [other]) => one.result.elapsedMs - other.result.elapsedMs)
    .flat()
    .filter(({ position, player }) => position <= TIMES_SHOWN || player.id === ownId);
  const cells = shown.map(({ position, player, result }) => [
    `${position}.`,
    player.nick,
    duration(result.elapsedMs, language),
    tint(look, player.id === ownId ? 'plain' : 'dim', localDay(result.endedAt)),
  ]);
  return columns(cells, 'rlrl').flatMap((line, index) => {
    const { position, player, result } = shown[index];
    const heading =
      position === 1
        ? [...(index > 0 ? [''] : []), tint(look, 'strong', variantName(games, result, language))]
        : [];
    return [...heading, highlighted(look, line, player.id === ownId)];
  });
}
