import { useEffect, useState } from 'react';

/** Counts frames from 0 to `last` while `isRunning`, and then rests. It starts again each time that it is set running. */
export function useAnimation(
  isRunning: boolean,
  last: number,
  frameMs = 130,
): [frame: number, skip: () => void] {
  const [frame, setFrame] = useState(0);
  const [wasRunning, setWasRunning] = useState(isRunning);
  if (isRunning !== wasRunning) {
    setWasRunning(isRunning);
    if (isRunning) setFrame(0);
  }
  useEffect(() => {
    if (!isRunning || frame === last) return undefined;
    const timer = setTimeout(() => setFrame((now) => Math.min(last, now + 1)), frameMs);
    return () => clearTimeout(timer);
  }, [isRunning, frame, last, frameMs]);
  return [frame, () => setFrame(last)];
}
