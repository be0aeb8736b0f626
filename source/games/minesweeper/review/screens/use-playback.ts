import { useEffect } from 'react';
import { useScreenContext } from '../../../../components/screen-context.js';
import { clamp } from '../../../../core/lists.js';
import { untilNextMove } from '../reducer/playback.js';
import type { ReviewAction } from '../reducer/reducer.js';
import type { ReviewState } from '../reducer/state.js';

/** Moves closer together than a frame are shown at once; the clock shows tenths of a second. */
const FRAME_MS = 16;
const CLOCK_MS = 100;

/** While the replay plays, wakes it for each move and for its clock. Stopped, it sets no timer. */
export function usePlayback(state: ReviewState, dispatch: (action: ReviewAction) => void): void {
  const { clock } = useScreenContext();
  const { playingAt } = state;
  const wait = clamp(untilNextMove(state), FRAME_MS, CLOCK_MS);
  useEffect(() => {
    if (playingAt === undefined) return undefined;
    const tick = (): void => dispatch({ type: 'tick', now: clock.now() });
    return clock.after(Math.max(1, Math.ceil(playingAt + wait - clock.now())), tick);
  }, [clock, playingAt, wait, dispatch]);
}
