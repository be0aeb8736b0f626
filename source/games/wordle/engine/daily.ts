import { type Day, dayNumber } from '../../../core/calendar.js';
import type { Schedule } from '../../words/dictionaries.js';

/** The secret of a date, properly spelt. Before the schedule begins, its first era runs backwards. */
export function dailyWord(day: Day, schedule: Schedule): string {
  const today = dayNumber(day);
  const { from, words } = schedule.findLast((era) => dayNumber(era.from) <= today) ?? schedule[0];
  const turn = (today - dayNumber(from)) % words.length;
  return words[(turn + words.length) % words.length];
}
