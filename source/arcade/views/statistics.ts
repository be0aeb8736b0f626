import { type Day, dayFromNumber, dayNumber, dayOfMonth } from '../../core/calendar.js';
import { duration } from '../../core/catalogue.js';
import { groupBy, range } from '../../core/lists.js';
import { type Summary, asCharted } from '../../store/results.js';
import { beside, columns, table, tintedLines, widest } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Entry } from '../contract.js';
import { dailiesText } from '../messages/dailies.js';
import { recordsText } from '../messages/records.js';
import { timedWins } from '../records/rankings.js';
import { countedResults, dayMarks, statistics } from '../records/statistics.js';
import { dayMark, marksLegend, spokenMarks, weekdayOf } from './calendar.js';
import { monthName } from './dates.js';
import { findEntry, gameTitle, variantName } from './matches.js';

/** None reaches the top of its row, so that the lines of a table stay apart. */
const HEIGHTS = '▁▂▃▄▅▆';

/** A character for each value, from the least of them to the greatest. */
export function sparkline(look: Look, values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const heightOf = (value: number): number =>
    Math.round(((value - least) / (most - least || 1)) * (HEIGHTS.length - 1));
  return tint(look, 'accent', values.map((value) => HEIGHTS[heightOf(value)]).join(''));
}

/** One player's results, oldest first, and the losses that they undid in games still to be finished. */
type History = { readonly results: readonly Summary[]; readonly undone: readonly Summary[] };

const TIMES_SHOWN = 12;
const WEEKS_SHOWN = 20;
const GAP = 4;

function timeCharts(games: readonly Entry[], look: Look, results: readonly Summary[]): string[] {
  const { language } = look;
  const text = recordsText[language];
  const levels = [...groupBy(timedWins(results.map(asCharted)), ({ variant }) => variant).values()]
    .map((wins) => ({
      name: variantName(games, wins[0], language),
      latest: wins.slice(-TIMES_SHOWN).map(({ elapsedMs }) => elapsedMs),
      best: wins.reduce((least, { elapsedMs }) => Math.min(least, elapsedMs), Infinity),
    }))
    .sort((one, other) => one.best - other.best);
  if (levels.length === 0) return [];
  const rows = levels.map(({ name, latest, best }) => [
    name,
    look.screenReader ? duration(latest[latest.length - 1], language) : sparkline(look, latest),
    tint(look, 'dim', text.record(duration(best, language))),
  ]);
  const lines = look.screenReader
    ? rows.map(([name, ...facts]) => `${name}: ${facts.join(', ')}.`)
    : columns(rows, 'lll');
  return [tint(look, 'strong', text.times), ...lines];
}

/** Each month is named over the week that it begins in. */
function monthLabels(look: Look, firstMonday: number, last: number): string {
  let line = '';
  for (const week of range(WEEKS_SHOWN)) {
    const sunday = dayFromNumber(Math.min(last, firstMonday + 7 * week + 6));
    if (dayOfMonth(sunday) <= 7 && line.length < 2 + 2 * week)
      line = line.padEnd(2 + 2 * week) + monthName(sunday, look.language).slice(0, 3);
  }
  return tint(look, 'dim', line);
}

/** A column a week, from Monday, ending with this one. */
function calendar(look: Look, { results, undone }: History, today: Day): string[] {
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
    const signs = days.map((day) => dayMark(look, marks.get(dayFromNumber(day))));
    return [tint(look, 'dim', name), ...signs].join(' ');
  });
  return [title, monthLabels(look, firstMonday, last), ...rows, marksLegend(look)];
}

/** In the order of the menu. A game that only a later version knows comes first. */
function byGame(games: readonly Entry[], results: readonly Summary[]): [string, Summary[]][] {
  const placeOf = (name: string): number => games.findIndex(({ command }) => command.name === name);
  return [...groupBy(results, ({ game }) => game)].sort(([one], [other]) => placeOf(one) - placeOf(other));
}

/** The cells under `statsHeadings`, after the game's name. */
function totalCells(look: Look, { results, undone }: History, today: Day): string[] {
  const { counted, winRate, streak, bestStreak, points, played } = statistics(results, today, undone);
  const won = look.screenReader
    ? recordsText[look.language].outOf(counted.won, counted.played)
    : `${counted.won}/${counted.played}`;
  const rate = winRate === null ? '' : `${Math.round(100 * winRate)}`;
  return [won, rate, streak, bestStreak, points, played].map(String);
}

function totals(games: readonly Entry[], look: Look, played: History, today: Day, width: number): string[] {
  const text = recordsText[look.language];
  const rows = byGame(games, played.results).map(([name, results]) => [
    gameTitle(games, name, look.language),
    ...totalCells(look, { results, undone: played.undone.filter(({ game }) => game === name) }, today),
  ]);
  if (rows.length > 1)
    rows.push([text.total, ...totalCells(look, played, today)].map((cell) => tint(look, 'strong', cell)));
  const headings = look.screenReader ? text.statsHeadings.with(2, text.percentage) : text.statsHeadings;
  const whole = table(look, headings, rows, 'lrrrrrr');
  if (widest(whole) > width) {
    // The share of wins stands for their count, and the count of all games goes.
    const kept = (cells: readonly string[]): string[] => cells.slice(0, -1).toSpliced(1, 1);
    return table(look, kept(headings.with(2, text.percentage)), rows.map(kept), 'lrrrr');
  }
  const isAllCounted = countedResults(played.results).length === played.results.length;
  return isAllCounted ? whole : [...whole, ...tintedLines(look, 'dim', text.whatCounts, width)];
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
  played: History,
  today: Day,
  width = 0,
): string[] {
  const { results } = played;
  if (results.length === 0) return [recordsText[look.language].noHistory];
  const charts = byGame(games, countedResults(results)).map(
    ([game, own]) => findEntry(games, game)?.chart?.(look, own) ?? [],
  );
  const blocks = [timeCharts(games, look, results), ...charts, calendar(look, played, today)];
  return [
    ...totals(games, look, played, today, width || Infinity),
    ...arranged(
      blocks.filter((block) => block.length > 0),
      width,
    ),
  ];
}
