import { range } from './lists.js';

/** A calendar date, `YYYY-MM-DD`. It has no time zone, so daylight saving cannot move it. */
export type Day = string;

const DAY_MS = 86_400_000;

/** The player's local date at an instant. */
export function localDay(time: number): Day {
  const date = new Date(time);
  return dayFromNumber(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS);
}

/** Days since 1970-01-01. */
export function dayNumber(day: Day): number {
  return Date.parse(`${day}T00:00:00Z`) / DAY_MS;
}

export function dayFromNumber(number: number): Day {
  return new Date(number * DAY_MS).toISOString().slice(0, 10);
}

export function dayOfMonth(day: Day): number {
  return Number(day.slice(8));
}

/** Nothing unless it is a real date, written `YYYY-MM-DD`. */
export function parseDay(text: string): Day | undefined {
  const number = /^\d{4}-\d\d-\d\d$/.test(text) ? dayNumber(text) : NaN;
  return !Number.isNaN(number) && dayFromNumber(number) === text ? text : undefined;
}

/** Milliseconds from an instant to the next local midnight. */
export function untilTomorrow(time: number): number {
  return new Date(time).setHours(24, 0, 0, 0) - time;
}

/** Every date in the month of `day`. */
export function daysOfMonth(day: Day): Day[] {
  return range(31).flatMap((index) => parseDay(day.slice(0, 8) + `${index + 1}`.padStart(2, '0')) ?? []);
}

/** The same day of another month, or its last if it is shorter. */
export function addMonths(day: Day, months: number): Day {
  const first = Date.UTC(Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1 + months);
  const days = daysOfMonth(dayFromNumber(first / DAY_MS));
  return days[Math.min(dayOfMonth(day), days.length) - 1];
}
