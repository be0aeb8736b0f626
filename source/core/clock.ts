import { type Day, localDay } from './calendar.js';

/** Time, as the program is handed it. */
export type Clock = {
  /** Milliseconds since 1970, by the system's date, which may jump. */
  readonly date: () => number;
  /** Milliseconds on a clock that only goes forward. Games are timed by it. */
  readonly now: () => number;
  /** Runs a task later: for 0, as soon as waiting input has had its turn. Gives a function that cancels it. */
  readonly after: (milliseconds: number, task: () => void) => () => void;
};

/** The player's local date. */
export function todayOn(clock: Clock): Day {
  return localDay(clock.date());
}

/** Lets keys, signals and drawing have a turn. */
export function nextTurn(clock: Clock): Promise<void> {
  return new Promise((done) => clock.after(0, done));
}

/** Gives the seconds since it was called, to the millisecond. */
export function secondsFromNow(clock: Clock): () => number {
  const began = clock.now();
  return () => Math.round(clock.now() - began) / 1000;
}

/** Allows `aSecond` on average, and `most` at once. The function takes an amount, and is false if there is not that much. */
export function createBucket(clock: Clock, aSecond: number, most: number): (amount: number) => boolean {
  let [left, since] = [most, clock.now()];
  return (amount) => {
    left = Math.min(most, left + ((clock.now() - since) * aSecond) / 1000);
    since = clock.now();
    if (amount > left) return false;
    left -= amount;
    return true;
  };
}
