import { type Day, dayFromNumber, dayNumber } from '../../core/calendar.js';
import { duration } from '../../core/catalogue.js';
import { groupBy, range } from '../../core/lists.js';
import { columns, table } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Entry } from '../contract.js';
import { recordsText } from '../messages/records.js';
import { timedWins } from '../records/rankings.js';
import type { Summary } from '../records/results.js';
import { type Statistics, statistics } from '../records/statistics.js';
import { findEntry, gameTitle, variantName } from './matches.js';

const SPARKS = '▁▂▃▄▅▆▇█';
const TIMES_SHOWN = 15;
const WEEKS_SHOWN = 20;

function timeCharts(games: readonly Entry[], look: Look, results: readonly Summary[]): string[] {
  const { language } = look;
  const text = recordsText[language];
  const rows = [...groupBy(timedWins(results), ({ variant }) => variant).values()].map((wins) => {
    const times = wins.map(({ elapsedMs }) => elapsedMs);
    const latest = times.slice(-TIMES_SHOWN);
    const sparks = latest
      .map((time) => SPARKS[Math.ceil((time / Math.max(...latest)) * SPARKS.length) - 1])
      .join('');
    const best = times.reduce((least, time) => Math.min(least, time));
    return [
      variantName(games, wins[0], language),
      tint(look, 'accent', sparks),
      `${text.best} ${duration(best, language)}`,
    ];
  });
  return rows.length === 0 ? [] : ['', tint(look, 'strong', text.times), ...columns(rows, 'lll')];
}

/** A column a week, from Monday, ending with this one. */
function calendar(look: Look, { dailies, dailyStreak }: Statistics, today: Day): string[] {
  const text = recordsText[look.language];
  if (Object.keys(dailies).length === 0) return [];
  const marks = { won: tint(look, 'good', '■'), lost: tint(look, 'bad', '×'), none: tint(look, 'dim', '·') };
  const last = dayNumber(today);
  // Day 0 was a Thursday.
  const firstMonday = last - ((last + 3) % 7) - 7 * (WEEKS_SHOWN - 1);
  const rows = text.weekdays.map((name, weekday) => {
    const days = range(WEEKS_SHOWN)
      .map((week) => firstMonday + 7 * week + weekday)
      .filter((day) => day <= last);
    return [tint(look, 'dim', name), ...days.map((day) => marks[dailies[dayFromNumber(day)] ?? 'none'])].join(
      ' ',
    );
  });
  return [
    '',
    tint(look, 'strong', text.dailies(dailyStreak)),
    ...rows,
    tint(look, 'dim', text.calendarLegend),
  ];
}

/** `results` are one player's, oldest first. */
export function statisticsLines(
  games: readonly Entry[],
  look: Look,
  results: readonly Summary[],
  today: Day,
): string[] {
  const text = recordsText[look.language];
  if (results.length === 0) return [text.noHistory];
  const row = (name: string, { played, won, streak, bestStreak, points }: Statistics): string[] =>
    [name, `${won}/${played}`, Math.round((100 * won) / played), streak, bestStreak, points].map(String);
  const played = [...groupBy(results, ({ game }) => game)];
  const all = statistics(results, today);
  const rows = played.map(([game, own]) =>
    row(gameTitle(games, game, look.language), statistics(own, today)),
  );
  return [
    ...table(look, text.statsHeadings, played.length > 1 ? [...rows, row(text.total, all)] : rows, 'lrrrrr'),
    ...timeCharts(games, look, results),
    ...played.flatMap(([game, own]) => {
      const chart = findEntry(games, game)?.chart?.(look, own) ?? [];
      return chart.length > 0 ? ['', ...chart] : [];
    }),
    ...calendar(look, all, today),
  ];
}
