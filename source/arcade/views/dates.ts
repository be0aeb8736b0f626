/** Dates as a player reads them. */
import { type Day, dayOfMonth } from '../../core/calendar.js';
import type { Language } from '../../core/language.js';
import { dailiesText } from '../messages/dailies.js';

/** `09:26`, in local time. */
export function hourOf(time: number): string {
  return new Date(time).toTimeString().slice(0, 5);
}

export function monthName(day: Day, language: Language): string {
  return dailiesText[language].months[Number(day.slice(5, 7)) - 1];
}

/** `14 mar`, with its year unless that is this one. */
export function shortDay(day: Day, today: Day, language: Language): string {
  const year = day.slice(0, 4) === today.slice(0, 4) ? '' : ` ${day.slice(0, 4)}`;
  return `${dayOfMonth(day)} ${monthName(day, language).slice(0, 3)}${year}`;
}

/** `14 de marzo de 2026`. */
export function longDay(day: Day, language: Language): string {
  return dailiesText[language].longDay(dayOfMonth(day), monthName(day, language), day.slice(0, 4));
}
