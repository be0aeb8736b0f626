/** The records of one level and deal, and the table of all of them. */
import { shortDay } from '../../../arcade/views/dates.js';
import { topTable } from '../../../arcade/views/history.js';
import { sparkline } from '../../../arcade/views/sparkline.js';
import { type Day, localDay } from '../../../core/calendar.js';
import { decimal, percent, preciseDuration } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { clamp } from '../../../core/lists.js';
import { beside, columns, table, widest } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/world.js';
import { variantName } from '../board/views/variant.js';
import { timeChart } from './chart.js';
import { type LevelRecords, RUN, type Win } from './levels.js';
import { minesRecordsText } from './messages.js';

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
