/** The dailies, a mark for each day. */
import { type Day, dayFromNumber, dayNumber, daysOfMonth } from '../../core/calendar.js';
import { listOf } from '../../core/catalogue.js';
import { range } from '../../core/lists.js';
import { center, padEnd } from '../../ui/text/layout.js';
import { type Look, type Tone, paint, tint } from '../../ui/text/look.js';
import { dailiesText } from '../messages/dailies.js';
import type { DayMark } from '../records/statistics.js';
import { monthName } from './dates.js';

type Marks = ReadonlyMap<Day, DayMark>;

const MARKS: Readonly<Record<DayMark, [Tone, string]>> = {
  won: ['good', '■'],
  assisted: ['warn', '□'],
  lost: ['bad', '×'],
};

/** From 0, for Monday. Day 0 was a Thursday. */
export function weekdayOf(day: Day): number {
  return (dayNumber(day) + 3) % 7;
}

export function dayMark(look: Look, mark: DayMark | undefined): string {
  return mark ? tint(look, ...MARKS[mark]) : tint(look, 'faint', '·');
}

export function marksLegend(look: Look): string {
  const text = dailiesText[look.language];
  return (['won', 'assisted', 'lost'] as const)
    .map((mark) => `${dayMark(look, mark)} ${tint(look, 'dim', text.marks[mark])}`)
    .join('   ');
}

export function monthTitle(day: Day, { language }: Look): string {
  return dailiesText[language].monthOf(monthName(day, language), day.slice(0, 4));
}

/** The days of a month in sentences. */
export function spokenMarks(look: Look, marks: Marks, month: Day): string[] {
  const text = dailiesText[look.language];
  const sentences = (['won', 'assisted', 'lost'] as const).flatMap((mark) => {
    const days = daysOfMonth(month).filter((day) => marks.get(day) === mark);
    return days.length > 0
      ? text.daysMarked(
          text.marks[mark],
          listOf(
            days.map((day) => `${Number(day.slice(8))}`),
            text.and,
          ),
        )
      : [];
  });
  return [`${monthTitle(month, look)}.`, ...(sentences.length > 0 ? sentences : [text.noDays])];
}

/** The characters that a day takes. */
export type DaySize = { readonly columns: number; readonly rows: number };

const WEEKS = 6;

/** The date in a week and a weekday of the month of `day`, if it has one there. */
export function dayAt(day: Day, week: number, weekday: number): Day | undefined {
  const first = `${day.slice(0, 8)}01`;
  const found = dayFromNumber(dayNumber(first) - weekdayOf(first) + 7 * week + weekday);
  return found.startsWith(day.slice(0, 8)) ? found : undefined;
}

export function weekdayLine(look: Look, size: DaySize): string {
  const names = dailiesText[look.language].weekdays;
  return tint(
    look,
    'dim',
    names.map((name) => padEnd(center(name.padStart(2), size.columns - 1), size.columns)).join(''),
  );
}

type Month = { readonly marks: Marks; readonly today: Day; readonly day: Day; readonly hasCursor: boolean };

function dayCell(
  look: Look,
  { marks, today, day: selected, hasCursor }: Month,
  day: Day | undefined,
  width: number,
): string {
  if (!day) return ' '.repeat(width);
  const number = `${Number(day.slice(8))}`.padStart(2);
  const mark = marks.get(day);
  const [tone, sign]: [Tone, string] = mark ? MARKS[mark] : [day > today ? 'faint' : 'plain', ' '];
  const before = ' '.repeat((width - 3) >> 1);
  if (hasCursor && day === selected) return tint(look, 'selected', padEnd(before + number + sign, width));
  const shown =
    day === today ? paint(look, { underline: true, bold: true }, number) : tint(look, tone, number);
  return padEnd(before + shown + tint(look, tone, sign), width);
}

/** The six weeks that any month fits in, so that what is under them never moves. */
export function monthLines(look: Look, month: Month, size: DaySize): string[] {
  return range(WEEKS).flatMap((week) => [
    range(7)
      .map((weekday) => dayCell(look, month, dayAt(month.day, week, weekday), size.columns))
      .join(''),
    ...range(size.rows - 1).map(() => ''),
  ]);
}
