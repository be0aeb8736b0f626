import { useEffect, useState } from 'react';

const FRAME_MS = 130;

/** Counts frames from 0 to `last` while `isRunning`, and then rests. */
export function useAnimation(isRunning: boolean, last: number): [frame: number, skip: () => void] {
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    if (!isRunning || frame === last) return undefined;
    const timer = setTimeout(() => setFrame((now) => Math.min(last, now + 1)), FRAME_MS);
    return () => clearTimeout(timer);
  }, [isRunning, frame, last]);
  return [frame, () => setFrame(last)];
}
