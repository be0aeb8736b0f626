import { type Day, dayFromNumber, dayNumber } from '../../core/calendar.js';
import { duration } from '../../core/catalogue.js';
import { groupBy, range } from '../../core/lists.js';
import { beside, columns, table, widest } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Entry } from '../contract.js';
import { dailiesText } from '../messages/dailies.js';
import { recordsText } from '../messages/records.js';
import { timedWins } from '../records/rankings.js';
import type { Summary } from '../records/results.js';
import { countedResults, dayMarks, statistics } from '../records/statistics.js';
import { dayMark, marksLegend, spokenMarks, weekdayOf } from './calendar.js';
import { monthName } from './dates.js';
import { findEntry, gameTitle, variantName } from './matches.js';
import { percent } from './percent.js';

/** One player's results, oldest first, and the losses that they undid in games still to be finished. */
type Played = { readonly results: readonly Summary[]; readonly undone: readonly Summary[] };

const SPARKS = '▁▂▃▄▅▆▇█';
const TIMES_SHOWN = 15;
const WEEKS_SHOWN = 20;
const GAP = 4;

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
      look.screenReader ? `${duration(latest[latest.length - 1], language)},` : tint(look, 'accent', sparks),
      text.record(duration(best, language)),
    ];
  });
  if (rows.length === 0) return [];
  const lines = look.screenReader
    ? rows.map(([name, ...rest]) => `${name}: ${rest.join(' ')}.`)
    : columns(rows, 'lll');
  return [tint(look, 'strong', text.times), ...lines];
}

/** Each month is named over the week that it begins in. */
function monthLabels(look: Look, firstMonday: number, last: number): string {
  let line = '';
  for (const week of range(WEEKS_SHOWN)) {
    const sunday = dayFromNumber(Math.min(last, firstMonday + 7 * week + 6));
    if (Number(sunday.slice(8)) <= 7 && line.length < 2 + 2 * week)
      line = line.padEnd(2 + 2 * week) + monthName(sunday, look.language).slice(0, 3);
  }
  return tint(look, 'dim', line);
}

/** A column a week, from Monday, ending with this one. */
function calendar(look: Look, { results, undone }: Played, today: Day): string[] {
  const text = dailiesText[look.language];
  const marks = dayMarks([...results, ...undone]);
  if (marks.size === 0) return [];
  const title = tint(look, 'strong', text.withStreak(statistics(results, today, undone).dailyStreak));
  if (look.screenReader) return [title, ...spokenMarks(look, marks, today)];
  const last = dayNumber(today);
  const firstMonday = last - weekdayOf(today) - 7 * (WEEKS_SHOWN - 1);
  const rows = text.weekdays.map((name, weekday) => {
    const days = range(WEEKS_SHOWN)
      .map((week) => firstMonday + 7 * week + weekday)
      .filter((day) => day <= last);
    return [tint(look, 'dim', name), ...days.map((day) => dayMark(look, marks.get(dayFromNumber(day))))].join(
      ' ',
    );
  });
  return [title, monthLabels(look, firstMonday, last), ...rows, marksLegend(look)];
}

function totals(games: readonly Entry[], look: Look, { results, undone }: Played, today: Day): string[] {
  const text = recordsText[look.language];
  const row = (name: string, own: readonly Summary[], lost: readonly Summary[]): string[] => {
    const { counted, winRate, streak, bestStreak, points, played } = statistics(own, today, lost);
    const rate =
      winRate === null ? '-' : percent(winRate, look.language).replace(look.screenReader ? '' : / ?%/, '');
    const won = look.screenReader
      ? text.outOf(counted.won, counted.played)
      : `${counted.won}/${counted.played}`;
    return [name, won, rate, streak, bestStreak, points, played].map(String);
  };
  const rows = [...groupBy(results, ({ game }) => game)].map(([name, own]) =>
    row(
      gameTitle(games, name, look.language),
      own,
      undone.filter(({ game }) => game === name),
    ),
  );
  const all = rows.length > 1 ? [...rows, row(text.total, results, undone)] : rows;
  const isAllCounted = countedResults(results).length === results.length;
  return [
    ...table(look, text.statsHeadings, all, 'lrrrrrr'),
    ...(isAllCounted ? [] : [tint(look, 'dim', text.whatCounts)]),
  ];
}

/** Blocks go side by side, two at a time, where they fit `width`. */
function arranged(blocks: readonly string[][], width: number): string[] {
  const [first, second, ...rest] = blocks;
  if (!first) return [];
  if (second && widest(first) + GAP + widest(second) <= width)
    return ['', ...beside(first, second, GAP), ...arranged(rest, width)];
  return ['', ...first, ...arranged(blocks.slice(1), width)];
}

/** With no `width`, everything is in one column. */
export function statisticsLines(
  games: readonly Entry[],
  look: Look,
  played: Played,
  today: Day,
  width = 0,
): string[] {
  const { results } = played;
  if (results.length === 0) return [recordsText[look.language].noHistory];
  const charts = [...groupBy(countedResults(results), ({ game }) => game)].map(
    ([game, own]) => findEntry(games, game)?.chart?.(look, own) ?? [],
  );
  const blocks = [timeCharts(games, look, results), ...charts, calendar(look, played, today)];
  return [
    ...totals(games, look, played, today),
    ...arranged(
      blocks.filter((block) => block.length > 0),
      width,
    ),
  ];
}
