import { useEffect, useState } from 'react';
import { type Stopwatch, elapsed } from '../core/stopwatch.js';
import { useScreenContext } from './screen-context.js';

/** The time on a stopwatch. It renders again as each second turns, and not at all while that is stopped. */
export function useElapsed(stopwatch: Stopwatch): number {
  const { clock } = useScreenContext();
  const [now, setNow] = useState(clock.now);
  useEffect(() => {
    if (stopwatch.since === undefined) return undefined;
    return clock.after(1001 - (elapsed(stopwatch, clock.now()) % 1000), () => setNow(clock.now()));
  }, [clock, stopwatch, now]);
  return elapsed(stopwatch, now);
}
