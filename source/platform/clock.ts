import type { Clock } from '../core/clock.js';

/** Threads share the process's monotonic clock, so an instant from one holds in another. */
export const SYSTEM_CLOCK: Clock = {
  date: () => Date.now(),
  now: () => performance.now(),
  after(milliseconds, task) {
    if (milliseconds <= 0) {
      const immediate = setImmediate(task);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(task, milliseconds);
    return () => clearTimeout(timer);
  },
};
