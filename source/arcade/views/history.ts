/** Finished matches as the rows of a table. */
import { type Day, localDay } from '../../core/calendar.js';
import { decimal, duration } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { textWidth } from '../../core/width.js';
import { clip, columns, widest } from '../../ui/text/layout.js';
import type { Entry } from '../contract.js';
import { matchText } from '../messages/match.js';
import { recordsText } from '../messages/records.js';
import {
  type Figures,
  type Summary,
  efficiencyOf,
  isAssisted,
  pointsOf,
  speedOf,
} from '../records/results.js';
import { hourOf, shortDay } from './dates.js';
import { dateAndTime, matchName } from './matches.js';
import { percent } from './percent.js';

export type Measured = { readonly result: Summary; readonly figures: Figures | undefined };

export function outcomeWord(
  { outcome, gaveUp }: Pick<Summary, 'outcome' | 'gaveUp'>,
  language: Language,
): string {
  return gaveUp ? matchText[language].gaveUp : matchText[language].outcomes[outcome];
}

export function timeCell({ elapsedMs }: Summary, language: Language): string {
  return elapsedMs > 0 ? duration(elapsedMs, language) : '';
}

export function speedCell({ result, figures }: Measured, language: Language): string {
  const speed = speedOf(result, figures);
  return speed === undefined ? '' : decimal(speed, 2, language);
}

/** Why it does not count, if it does not. */
export function remarksOf(result: Pick<Summary, 'hints' | 'undos' | 'chosen'>, language: Language): string[] {
  const { assisted, practice } = matchText[language];
  return [...(isAssisted(result) ? [assisted] : []), ...(result.chosen ? [practice] : [])];
}

/** All that is known of a match, in one line. */
export function describeResult(
  games: readonly Entry[],
  { result, figures }: Measured,
  language: Language,
): string {
  const text = recordsText[language];
  const done = figures && figures.solvedBbbv < figures.bbbv ? `${figures.solvedBbbv}/` : '';
  const parts = [
    matchName(games, result, language),
    dateAndTime(result.endedAt),
    ...(figures
      ? [`3BV ${done}${figures.bbbv}`, text.efficiency(percent(efficiencyOf(figures), language))]
      : [matchText[language].moves(result.moveCount)]),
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

type TableOptions = {
  readonly language: Language;
  readonly today: Day;
  readonly width: number;
  readonly leading?: readonly string[][];
};

const LEAST_NAME = 10;
/** With this much room for the name there is room for the hour too. */
const AMPLE_NAME = 31;

/**
 * A line of headings and a line for each match, within `width` if that can be. `leading` gives the columns before
 * the date, each with its heading first.
 */
export function historyTable(
  games: readonly Entry[],
  rows: readonly Measured[],
  { language, today, width, leading = [] }: TableOptions,
): string[] {
  const { date, game, outcome, time, speed } = recordsText[language].columns;
  const column = (heading: string, cell: (row: Measured) => string): string[] => [heading, ...rows.map(cell)];
  const note = ({ result }: Measured): string =>
    pointsOf(result) > 0 ? `+${pointsOf(result)}` : (remarksOf(result, language)[0] ?? '');
  const days = column(date, ({ result }) => shortDay(localDay(result.endedAt), today, language));
  const trailing = [
    { align: 'l', cells: column(outcome, ({ result }) => outcomeWord(result, language)) },
    { align: 'r', cells: column(time, ({ result }) => timeCell(result, language)) },
    { align: 'r', cells: column(speed, (row) => speedCell(row, language)) },
    { align: 'l', cells: column('', note) },
  ].filter(({ cells }) => cells.slice(1).some(Boolean));
  const fixed = [...leading, days, ...trailing.map(({ cells }) => cells)];
  const free = fixed.reduce((left, cells) => left - widest(cells) - 2, width);
  const hasHours = free >= AMPLE_NAME;
  const nameWidth = Math.max(LEAST_NAME, free - (hasHours ? 6 : 0));
  const dayWidth = widest(days.slice(1));
  const all = [
    ...leading,
    hasHours
      ? [
          date,
          ...rows.map(
            ({ result }, index) => `${days[index + 1].padStart(dayWidth)} ${hourOf(result.endedAt)}`,
          ),
        ]
      : days,
    column(game, ({ result }) => shortened(matchName(games, result, language), nameWidth)),
    ...trailing.map(({ cells }) => cells),
  ];
  const align = 'l'.repeat(leading.length + 2) + trailing.map((each) => each.align).join('');
  return columns(
    days.map((_, index) => all.map((cells) => cells[index])),
    align,
  );
}

/** What follows the name of a match where there is no table: its time, its speed and its remarks. */
export function figureWords(row: Measured, language: Language): string[] {
  const speed = speedCell(row, language);
  return [
    timeCell(row.result, language),
    speed && `${speed} 3BV/s`,
    ...remarksOf(row.result, language),
  ].filter(Boolean);
}
