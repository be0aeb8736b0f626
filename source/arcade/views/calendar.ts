/** The dailies, a mark for each day. */
import { type Day, dayFromNumber, dayNumber, dayOfMonth, daysOfMonth } from '../../core/calendar.js';
import { listOf } from '../../core/catalogue.js';
import { range } from '../../core/lists.js';
import { center, padCenter, padEnd } from '../../ui/text/layout.js';
import { type Look, TILE_BLUE, type Tone, WHITE, needsShapes, paint, tint } from '../../ui/text/look.js';
import { dailiesText } from '../messages/dailies.js';
import type { DayMark } from '../records/statistics.js';
import { monthName } from './dates.js';

type Marks = ReadonlyMap<Day, DayMark>;

const MARKS: Readonly<Record<DayMark, [Tone, string]>> = {
  won: ['good', '■'],
  assisted: ['warn', '□'],
  lost: ['bad', '×'],
};

const ALL_MARKS = ['won', 'assisted', 'lost'] as const;

/** From 0, for Monday. Day 0 was a Thursday. */
export function weekdayOf(day: Day): number {
  return (dayNumber(day) + 3) % 7;
}

export function dayMark(look: Look, mark: DayMark | undefined): string {
  return mark ? tint(look, ...MARKS[mark]) : tint(look, 'faint', '·');
}

/** The characters that a day takes. */
export type DaySize = { readonly columns: number; readonly rows: number };

/** With room and colour a day is a tile, and needs no sign beside its number. */
function hasTiles(look: Look, size: DaySize | undefined): boolean {
  return size !== undefined && size.rows > 1 && !needsShapes(look);
}

/** For a month whose days have that `size`, or for marks alone. */
export function marksLegend(look: Look, size?: DaySize): string {
  const text = dailiesText[look.language];
  const signOf = (mark: DayMark): string =>
    hasTiles(look, size) ? tint(look, MARKS[mark][0], '■') : dayMark(look, mark);
  return ALL_MARKS.map((mark) => `${signOf(mark)} ${tint(look, 'dim', text.marks[mark])}`).join('   ');
}

export function monthTitle(day: Day, { language }: Look): string {
  return dailiesText[language].monthOf(monthName(day, language), day.slice(0, 4));
}

/** The days of a month in sentences. */
export function spokenMarks(look: Look, marks: Marks, month: Day): string[] {
  const text = dailiesText[look.language];
  const sentences = ALL_MARKS.flatMap((mark) => {
    const days = daysOfMonth(month).filter((day) => marks.get(day) === mark);
    const numbers = days.map((day) => `${dayOfMonth(day)}`);
    return days.length > 0 ? text.daysMarked(text.marks[mark], listOf(numbers, look.language)) : [];
  });
  return [`${monthTitle(month, look)}.`, ...(sentences.length > 0 ? sentences : [text.noDays])];
}

const WEEKS = 6;

/** The date in a week and a weekday of the month of `day`, if it has one there. */
export function dayAt(day: Day, week: number, weekday: number): Day | undefined {
  const first = `${day.slice(0, 8)}01`;
  const found = dayFromNumber(dayNumber(first) - weekdayOf(first) + 7 * week + weekday);
  return found.startsWith(day.slice(0, 8)) ? found : undefined;
}

export function weekdayLine(look: Look, size: DaySize): string {
  const names = dailiesText[look.language].weekdays;
  const cells = names.map((name) => padEnd(center(name.padStart(2), size.columns - 1), size.columns));
  return tint(look, 'dim', cells.join(''));
}

type Month = { readonly marks: Marks; readonly today: Day; readonly day: Day; readonly hasCursor: boolean };

function dayCell(
  look: Look,
  { marks, today, day: selected, hasCursor }: Month,
  day: Day | undefined,
  width: number,
): string {
  if (!day) return ' '.repeat(width);
  const number = `${dayOfMonth(day)}`.padStart(2);
  const mark = marks.get(day);
  const [tone, sign]: [Tone, string] = mark ? MARKS[mark] : [day > today ? 'faint' : 'plain', ' '];
  const before = ' '.repeat((width - 3) >> 1);
  if (hasCursor && day === selected) return tint(look, 'selected', padEnd(before + number + sign, width));
  const shown =
    day === today ? paint(look, { underline: true, bold: true }, number) : tint(look, tone, number);
  return padEnd(before + shown + tint(look, tone, sign), width);
}

/** The rows of a day's tile, with the gap to its right. A day still to come has only its number. */
function dayTile(look: Look, month: Month, day: Day | undefined, size: DaySize): string[] {
  const width = size.columns - 1;
  const number = day ? `${dayOfMonth(day)}`.padStart(2) : '';
  const label = padCenter(day === month.day ? `›${number}‹` : number, width);
  const mark = day && month.marks.get(day);
  const tone = day === month.day ? 'strong' : mark && MARKS[mark][0];
  const isFlat = !day || day > month.today;

  function edge(half: string): string {
    if (isFlat) return ' '.repeat(width);
    return tone
      ? tint(look, tone, half.repeat(width))
      : paint(look, { color: TILE_BLUE }, half.repeat(width));
  }

  function face(): string {
    if (isFlat) return tint(look, 'dim', label);
    if (tone) return paint(look, { inverse: true }, tint(look, tone, label));
    return paint(look, { background: TILE_BLUE, color: WHITE, bold: true }, label);
  }

  return [...(size.rows > 2 ? [edge('▄')] : []), face(), edge('▀')].map((row) => `${row} `);
}

/** The six weeks that any month fits in, so that what is under them never moves. */
export function monthLines(look: Look, month: Month, size: DaySize): string[] {
  return range(WEEKS).flatMap((week) => {
    const days = range(7)
      .map((weekday) => dayAt(month.day, week, weekday))
      .map((day) =>
        hasTiles(look, size) ? dayTile(look, month, day, size) : [dayCell(look, month, day, size.columns)],
      );
    return range(size.rows).map((row) => days.map((rows) => rows[row] ?? '').join(''));
  });
}
