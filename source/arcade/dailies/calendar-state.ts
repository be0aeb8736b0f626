import type { Day } from '../../core/calendar.js';
import type { Tone } from '../../ui/text/look.js';
import type { DayMark } from '../records/statistics.js';

export const FIRST_DAILY: Day = '2000-01-01';

/** The cursor is on `day`, and its month is in view. */
export type CalendarState = { readonly day: Day; readonly today: Day };

export type CalendarAction = { readonly days: number } | { readonly months: number } | { readonly to: Day };

/** How a game's daily of some date stands. */
export type DailyNote = { readonly label: string; readonly detail: string; readonly tone: Tone };

export type CalendarData = {
  readonly marks: ReadonlyMap<Day, DayMark>;
  readonly streak: number;
  readonly notesOf: (day: Day) => DailyNote[];
  readonly back?: string;
};
