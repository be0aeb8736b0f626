/** The records of one level and deal, and the table of all of them. */
import { hourOf, longDay, shortDay } from '../../../arcade/views/dates.js';
import { topTable } from '../../../arcade/views/history.js';
import { sparkline } from '../../../arcade/views/statistics.js';
import { type Day, localDay } from '../../../core/calendar.js';
import { clockTime, decimal, duration, percent, preciseDuration } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { clamp, range } from '../../../core/lists.js';
import type { Summary } from '../../../store/results.js';
import { beside, columns, padStart, spread, table, widest } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import { variantName } from '../board/views/variant.js';
import { type LevelRecords, RUN, type Win } from './levels.js';
import { minesRecordsText } from './messages.js';

// Winning times against their dates.

type Point = Pick<Summary, 'elapsedMs' | 'endedAt'>;

/** Round steps of the time axis, in seconds. */
const STEPS = [0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800, 3600];
/** A few very slow wins would squash the rest into the last row: beyond this share they go off the top. */
const SHOWN_SHARE = 0.95;

/** What a character of the chart holds. A later one hides an earlier. */
const [EMPTY, WIN, SLOWER, RECORD] = range(4);

/** The time of the lowest row, and the step from one row to the next, in milliseconds. */
function timeAxis(wins: readonly Point[], rows: number): { least: number; step: number } {
  const times = Float64Array.from(wins.map(({ elapsedMs }) => elapsedMs)).sort();
  const slowest = times[Math.ceil(SHOWN_SHARE * times.length) - 1];
  const axes = STEPS.map((seconds) => 1000 * seconds).map((step) => ({
    least: Math.round(times[0] / step) * step,
    step,
  }));
  return axes.find(({ least, step }) => Math.round((slowest - least) / step) < rows) ?? axes[axes.length - 1];
}

function dateLabels(look: Look, [first, last]: number[], today: Day, width: number): string {
  const isBrief = last - first < 48 * 3_600_000;
  const [start, middle, end] = [first, (first + last) / 2, last].map(
    (time) => shortDay(localDay(time), today, look.language) + (isBrief ? ` ${hourOf(time)}` : ''),
  );
  const hasMiddle = width > 3 * (middle.length + 4) && middle !== start && middle !== end;
  return spread(hasMiddle ? start.padEnd((width - middle.length) >> 1) + middle : start, end, width);
}

function spokenChart({ language }: Look, wins: readonly Point[]): string[] {
  const [first, last] = [wins[0], wins[wins.length - 1]].map(({ elapsedMs, endedAt }) =>
    minesRecordsText[language].timeOn(duration(elapsedMs, language), longDay(localDay(endedAt), language)),
  );
  return [minesRecordsText[language].firstAndLast(first, last)];
}

/** `wins` come oldest first. `room.rows` are those of the plot, without its title and its axis. */
export function timeChart(look: Look, wins: readonly Point[], today: Day, space: Space): string[] {
  if (wins.length < 2) return [];
  if (look.screenReader) return spokenChart(look, wins);
  const text = minesRecordsText[look.language];
  const { least, step } = timeAxis(wins, space.rows);
  const isLong = least + step * (space.rows - 1) >= 600_000;
  const labels = range(space.rows)
    .map((row) => least + row * step)
    .map((time) =>
      isLong ? clockTime(time) : `${decimal(time / 1000, step < 1000 ? 1 : 0, look.language)} s`,
    );
  const margin = widest(labels);
  const width = Math.max(2, space.columns - margin - 2);
  const [first, last] = [wins[0].endedAt, wins[wins.length - 1].endedAt];

  const plot = labels.map(() => new Uint8Array(width));
  let best = Infinity;
  for (const { elapsedMs, endedAt } of wins) {
    const row = Math.round((elapsedMs - least) / step);
    const cells = plot[clamp(row, 0, space.rows - 1)];
    const column = Math.round(((endedAt - first) / Math.max(1, last - first)) * (width - 1));
    cells[column] = Math.max(cells[column], row >= space.rows ? SLOWER : elapsedMs < best ? RECORD : WIN);
    best = Math.min(best, elapsedMs);
  }

  const marks = {
    [EMPTY]: ' ',
    [WIN]: tint(look, 'accent', '○'),
    [SLOWER]: tint(look, 'dim', '↑'),
    [RECORD]: tint(look, 'warn', '★'),
  };
  const legend = [WIN, RECORD].map(
    (mark, index) => `${marks[mark]} ${tint(look, 'dim', text.chartLegend[index])}`,
  );
  const lines = plot.map((cells, row) => {
    const label = space.rows < 8 || row % 2 === 0 ? labels[row] : '';
    const axis = tint(look, 'dim', padStart(label, margin)) + tint(look, 'faint', label ? ' ┤' : ' │');
    return (axis + [...cells].map((cell) => marks[cell]).join('')).trimEnd();
  });
  return [
    spread(tint(look, 'title', text.chart), legend.join('   '), space.columns),
    ...lines.reverse(),
    tint(look, 'faint', `${' '.repeat(margin)} ╰${'─'.repeat(width)}`),
    tint(look, 'dim', ' '.repeat(margin + 2) + dateLabels(look, [first, last], today, width)),
  ];
}

const NONE = '-';
const GAP = 4;
const LATEST = 15;
/** The chart's title, its axis and its dates, and the row before it. */
const AROUND_PLOT = 4;

function timeOf(win: Win | undefined, language: Language): string {
  return win ? preciseDuration(win.result.elapsedMs, language) : NONE;
}

function speedOf(win: { speed?: number } | undefined, language: Language): string {
  return win?.speed === undefined ? NONE : decimal(win.speed, 2, language);
}

function efficiencyOf(win: { efficiency?: number } | undefined, language: Language): string {
  return win?.efficiency === undefined ? NONE : percent(win.efficiency, language);
}

function dateOf(win: Win | undefined, today: Day, language: Language): string {
  return win ? shortDay(localDay(win.result.endedAt), today, language) : '';
}

function figureLines(look: Look, level: LevelRecords, today: Day): string[] {
  const { language } = look;
  const text = minesRecordsText[language];
  const { top, bestSpeed, bestEfficiency, bestWithoutFlags, won, played } = level;
  const groups = [
    [
      [text.bestTime, timeOf(top[0], language), dateOf(top[0], today, language)],
      [text.bestSpeed, speedOf(bestSpeed, language), dateOf(bestSpeed, today, language)],
      [text.bestEfficiency, efficiencyOf(bestEfficiency, language), dateOf(bestEfficiency, today, language)],
      [text.withoutFlags, timeOf(bestWithoutFlags, language), dateOf(bestWithoutFlags, today, language)],
    ],
    [
      [text.won, percent(won / played, language), text.outOf(won, played)],
      [text.streak, `${level.streak}`, text.longest(level.bestStreak)],
      [text.bestRun, `${level.bestRun}`, text.ofRun(Math.min(RUN, played))],
    ],
    level.averages.map((average) => [
      text.average(average.wins),
      preciseDuration(average.timeMs, language),
      average.speed === undefined ? '' : `${speedOf(average, language)} 3BV/s`,
    ]),
  ];
  const rows = groups
    .filter((group) => group.length > 0)
    .flatMap((group, index) => [
      ...(index > 0 ? [[]] : []),
      ...group.map(([name, value, note]) => [
        name,
        look.screenReader && value === NONE ? text.notYet : tint(look, 'strong', value),
        tint(look, 'dim', note),
      ]),
    ]);
  if (!look.screenReader) return columns(rows, 'lrl');
  return rows.flatMap(([name, ...facts]) => (name ? `${name}: ${facts.filter(Boolean).join(', ')}.` : []));
}

/** The figures go beside the top ten where there is room, and the chart takes the rows that are left. */
export function levelLines(look: Look, level: LevelRecords, today: Day, space: Space): string[] {
  const figures = figureLines(look, level, today);
  const [ample, brief] = [true, false].map((isAmple) =>
    level.top.length > 0 ? topTable(look, level.top, today, isAmple) : [],
  );
  const top = look.screenReader
    ? undefined
    : [ample, brief].find((lines) => widest(figures) + GAP + widest(lines) <= space.columns);
  const width = top
    ? clamp(widest(figures) + 2 * GAP + widest(top), Math.min(60, space.columns), space.columns)
    : Math.min(60, space.columns);
  const above = top ? beside(figures, top, width - widest(figures) - widest(top)) : figures;
  const results = level.wins.map(({ result }) => result);
  const chart = timeChart(look, results, today, {
    columns: width,
    rows: clamp(space.rows - above.length - AROUND_PLOT, 5, 15),
  });
  return [above, chart, top ? [] : ample]
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? ['', ...block] : block));
}

/** A line of headings, and one for each level. The last columns go as `width` shrinks. */
export function summaryLines(look: Look, levels: readonly LevelRecords[], width: number): string[] {
  const { language } = look;
  const rows = levels.map(({ variant, top, won, played, streak, bestSpeed, wins }) => [
    variantName(variant, language),
    tint(look, 'strong', timeOf(top[0], language)),
    percent(won / played, language),
    `${streak}`,
    speedOf(bestSpeed, language),
    sparkline(
      look,
      wins.slice(-LATEST).map(({ result }) => result.elapsedMs),
    ),
  ]);
  const headings = minesRecordsText[language].summaryHeadings;
  const withColumns = (count: number): string[] =>
    table(
      look,
      headings.slice(0, count),
      rows.map((cells) => cells.slice(0, count)),
      'lrrrrl',
    );
  if (look.screenReader) return withColumns(5);
  return [6, 5].map(withColumns).find((lines) => widest(lines) <= width) ?? withColumns(4);
}
