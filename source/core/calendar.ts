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

/** Nothing unless it is a real date, written `YYYY-MM-DD`. */
export function parseDay(text: string): Day | undefined {
  const number = /^\d{4}-\d\d-\d\d$/.test(text) ? dayNumber(text) : NaN;
  return !Number.isNaN(number) && dayFromNumber(number) === text ? text : undefined;
}

/** Milliseconds from an instant to the next local midnight. */
export function untilTomorrow(time: number): number {
  return new Date(time).setHours(24, 0, 0, 0) - time;
}
