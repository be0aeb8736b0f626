/** The hooks that follow the clock. */
import { useEffect, useState } from 'react';
import { type Stopwatch, elapsed } from '../core/stopwatch.js';
import { useScreenContext } from './screen-context.js';

/** Counts frames from 0 to `last` while `isRunning`, and then rests. It starts again each time that it is set running. */
export function useAnimation(
  isRunning: boolean,
  last: number,
  frameMs: number,
): [frame: number, skip: () => void] {
  const { clock } = useScreenContext();
  const [frame, setFrame] = useState(0);
  const [wasRunning, setWasRunning] = useState(isRunning);
  if (isRunning !== wasRunning) {
    setWasRunning(isRunning);
    if (isRunning) setFrame(0);
  }
  useEffect(() => {
    if (!isRunning || frame === last) return undefined;
    return clock.after(frameMs, () => setFrame((now) => Math.min(last, now + 1)));
  }, [clock, isRunning, frame, last, frameMs]);
  return [frame, () => setFrame(last)];
}

/**
 * The frame of a game's ending, which is the `last` where animations are off. `wasOver` is true back from the help
 * or the menu, where the ending is not played again.
 */
export function useEndAnimation(
  isOver: boolean,
  wasOver: boolean,
  last: number,
  frameMs: number,
): [frame: number, skip: () => void] {
  const isAnimated = useScreenContext().look.animations && !wasOver;
  const [frame, skip] = useAnimation(isAnimated && isOver, last, frameMs);
  return [isAnimated ? frame : last, skip];
}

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
