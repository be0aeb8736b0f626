import { useEffect, useState } from 'react';
import { type Clock, elapsed } from '../core/clock.js';

/** The time on a clock. It renders again as each second turns, and not at all while the clock is stopped. */
export function useElapsed(clock: Clock): number {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    if (clock.since === undefined) return undefined;
    const timer = setTimeout(
      () => setNow(performance.now()),
      1001 - (elapsed(clock, performance.now()) % 1000),
    );
    return () => clearTimeout(timer);
  }, [clock, now]);
  return elapsed(clock, now);
}
