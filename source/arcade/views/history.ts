/** Finished matches as the rows of a table. */
import { type Day, localDay } from '../../core/calendar.js';
import { decimal, duration, percent } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { sum } from '../../core/lists.js';
import { isPractice } from '../../core/match.js';
import { textWidth } from '../../core/width.js';
import {
  type Figures,
  type Summary,
  efficiencyOf,
  isAssisted,
  isImported,
  pointsOf,
  speedOf,
} from '../../store/results.js';
import { clip, table, widest } from '../../ui/text/layout.js';
import { type Look, tint } from '../../ui/text/look.js';
import type { Entry } from '../contract.js';
import { matchText } from '../messages/match.js';
import { recordsText } from '../messages/records.js';
import { hourOf, shortDay } from './dates.js';
import { dateAndTime, matchName } from './matches.js';

/** A row that stands for several quick `restarts` has their number, and the latest of them as its `result`. */
export type Measured = {
  readonly result: Summary;
  readonly figures: Figures | undefined;
  readonly restarts?: number;
};

export function outcomeWord(
  { outcome, gaveUp }: Pick<Summary, 'outcome' | 'gaveUp'>,
  language: Language,
): string {
  return gaveUp ? matchText[language].gaveUp : matchText[language].outcomes[outcome];
}

export function outcomeOfRow({ result, restarts }: Measured, language: Language): string {
  return restarts ? matchText[language].restarts(restarts) : outcomeWord(result, language);
}

export function timeCell({ result: { elapsedMs }, restarts }: Measured, language: Language): string {
  return elapsedMs > 0 && !restarts ? duration(elapsedMs, language) : '';
}

export function speedCell({ result, figures }: Measured, language: Language): string {
  const speed = speedOf(result, figures);
  // A game given up after its opening would look like the fastest of all.
  return speed === undefined || result.gaveUp ? '' : decimal(speed, 2, language);
}

/** Why it does not count, if it does not. */
export function remarksOf(
  result: Pick<Summary, 'hints' | 'undos' | 'chosen' | 'lostAt' | 'variant'>,
  language: Language,
): string[] {
  const { assisted, practice, lossUndone, imported } = matchText[language];
  if (isImported(result)) return [imported];
  const help = result.lostAt === undefined ? assisted : lossUndone;
  return [...(isAssisted(result) ? [help] : []), ...(isPractice(result) ? [practice] : [])];
}

/** All that is known of a match, in one line. */
export function describeResult(games: readonly Entry[], row: Measured, language: Language): string {
  const { result, figures, restarts } = row;
  const text = recordsText[language];
  const done = figures && figures.workDone < figures.work ? `${figures.workDone}/` : '';
  const measures = figures
    ? [
        `${text.columns.work} ${done}${figures.work}`,
        text.efficiency(percent(efficiencyOf(figures), language)),
      ]
    : [matchText[language].moves(result.moveCount)];
  const parts = [
    matchName(games, result, language),
    dateAndTime(result.endedAt),
    outcomeOfRow(row, language),
    ...(restarts ? [] : measures),
    ...remarksOf(result, language),
  ];
  return parts.join(' · ');
}

/** A name loses its last parts, one by one, before any is cut. */
function shortened(name: string, width: number): string {
  const end = Math.max(name.lastIndexOf(' · '), name.lastIndexOf(', '));
  if (textWidth(name) <= width) return name;
  return end > 0 ? shortened(name.slice(0, end), width) : clip(name, width);
}

/** Its first cell is its heading. */
type Column = { readonly align: 'l' | 'r'; readonly cells: readonly string[] };

type MakeColumn = (
  align: Column['align'],
  heading: string,
  cell: (row: Measured, index: number) => string,
) => Column;

export function columnsOf(rows: readonly Measured[]): MakeColumn {
  return (align, heading, cell) => ({ align, cells: [heading, ...rows.map(cell)] });
}

function linesOf(look: Look, all: readonly Column[]): string[] {
  const [headings, ...rows] = all[0].cells.map((_, index) => all.map(({ cells }) => cells[index]));
  return table(look, headings, rows, all.map(({ align }) => align).join(''));
}

function dateCell(look: Look, { endedAt }: Summary, today: Day, hasHour: boolean): string {
  const day = shortDay(localDay(endedAt), today, look.language);
  return tint(look, 'dim', hasHour ? `${day} ${hourOf(endedAt)}` : day);
}

function outcomeCell(look: Look, row: Measured, isBrief: boolean): string {
  if (row.restarts) return tint(look, 'dim', isBrief ? `×${row.restarts}` : outcomeOfRow(row, look.language));
  const { result } = row;
  const isWon = result.outcome === 'won';
  const mark = isWon ? '✓' : '✗';
  return tint(look, isWon ? 'good' : 'bad', isBrief ? mark : outcomeWord(result, look.language));
}

/** Its points, or else why it has none, or that it was a daily. */
function noteCell(look: Look, result: Summary): string {
  if (pointsOf(result) > 0) return tint(look, 'accent', `+${pointsOf(result)}`);
  const [remark] = remarksOf(result, look.language);
  return remark
    ? tint(look, 'warn', remark)
    : tint(look, 'dim', result.daily ? matchText[look.language].daily : '');
}

type TableOptions = {
  readonly today: Day;
  readonly width: number;
  /** The columns before the date. */
  readonly leading?: readonly Column[];
};

/** The room that the names need to be told apart, to say their level, and to be nearly whole. */
const NAME = { least: 10, fair: 18, ample: 31 };
const HOUR = ' 00:00'.length;

/** A line of headings and a line for each match. As `width` shrinks the hour goes, and then the outcome's word. */
export function historyTable(
  games: readonly Entry[],
  look: Look,
  rows: readonly Measured[],
  { today, width, leading = [] }: TableOptions,
): string[] {
  const { language } = look;
  const text = recordsText[language].columns;
  const column = columnsOf(rows);
  const dates = (hasHour: boolean): Column =>
    column('r', text.date, ({ result }) => dateCell(look, result, today, hasHour));
  const outcomes = (isBrief: boolean): Column =>
    column('l', isBrief ? '' : text.outcome, (row) => outcomeCell(look, row, isBrief));
  const figures = [
    column('r', text.time, (row) => timeCell(row, language)),
    column('r', text.speed, (row) => speedCell(row, language)),
    column('l', '', ({ result }) => noteCell(look, result)),
  ].filter(({ cells }) => cells.slice(1).some(Boolean));
  const roomBeside = (...others: Column[]): number =>
    width - sum([...leading, ...figures, ...others].map(({ cells }) => widest(cells) + 2));

  const free = roomBeside(dates(false), outcomes(false));
  const [date, outcome] = [dates(free >= NAME.ample + HOUR), outcomes(free < NAME.fair)];
  const nameWidth = Math.max(NAME.least, roomBeside(date, outcome));
  const names = column('l', text.game, ({ result }) =>
    shortened(matchName(games, result, language), nameWidth),
  );
  return linesOf(look, [...leading, date, names, outcome, ...figures]);
}

/** The same for wins of one level, fastest first. Without `isAmple` it has only their times, speeds and dates. */
export function topTable(look: Look, rows: readonly Measured[], today: Day, isAmple: boolean): string[] {
  const { language } = look;
  const text = recordsText[language].columns;
  const column = columnsOf(rows);
  const extras = [
    column('r', text.work, ({ figures }) => `${figures?.work ?? ''}`),
    column('r', text.efficiency, ({ figures }) => (figures ? percent(efficiencyOf(figures), language) : '')),
  ];
  const all = [
    column('r', '', (_, index) => tint(look, 'dim', `${index + 1}.`)),
    column('r', text.time, (row, index) =>
      tint(look, index === 0 ? 'title' : 'plain', timeCell(row, language)),
    ),
    column('r', text.speed, (row) => speedCell(row, language)),
    ...(isAmple ? extras : []),
    column('r', text.date, ({ result }) => dateCell(look, result, today, false)),
  ];
  return linesOf(look, all);
}

/** What follows the name of a match where there is no table: its time, its speed and its remarks. */
export function figureWords(row: Measured, language: Language): string[] {
  const speed = speedCell(row, language);
  return [
    timeCell(row, language),
    speed && `${speed} ${recordsText[language].columns.speed}`,
    ...remarksOf(row.result, language),
  ].filter(Boolean);
}
