import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useElapsed } from '../../../../components/use-time.js';
import { clockTime, decimal } from '../../../../core/catalogue.js';
import { type Stopwatch, elapsed } from '../../../../core/stopwatch.js';
import { counterLines, countersOf } from '../../board/views/figures.js';
import { solvedBbbv } from '../../engine/measures.js';
import type { MinesState } from '../reducer/state.js';
import { type Place, type Race, raceBars } from '../views/race.js';

const TICK_MS = 200;

type RaceBarsProps = { readonly race: Race; readonly stopwatch: Stopwatch; readonly place: Place };

/** The rival's progress, which runs while the clock does. */
function RaceBars({ race, stopwatch, place }: RaceBarsProps): ReactElement {
  const { look, clock } = useScreenContext();
  const [now, setNow] = useState(() => clock.now());
  useEffect(() => {
    if (stopwatch.since === undefined) return undefined;
    return clock.after(TICK_MS, () => setNow(clock.now()));
  }, [clock, stopwatch, now]);
  return <Lines lines={raceBars(look, race, elapsed(stopwatch, now), place)} />;
}

type Props = { readonly state: MinesState; readonly isBeside: boolean; readonly showsSpeed?: boolean };

/** Counting the 3BV of a larger board at every move would be felt. */
const MOST_CELLS_WITH_SPEED = 2500;

/** The 3BV/s so far. It follows each move, and each second. */
function useSpeed(
  { puzzle: { shape }, field, stopwatch }: MinesState,
  isWanted: boolean,
): string | undefined {
  const { look, clock } = useScreenContext();
  const isShown =
    isWanted && field.status === 'playing' && shape.width * shape.height <= MOST_CELLS_WITH_SPEED;
  const done = useMemo(() => (isShown ? solvedBbbv(field) : undefined), [isShown, field]);
  if (done === undefined) return undefined;
  // The first click is work done in no time.
  return decimal((1000 * done) / Math.max(1000, elapsed(stopwatch, clock.now())), 2, look.language);
}

/** The mines left, the share of the board that is open, and the clock; in a race, the rival too. */
export function Status({ state, isBeside, showsSpeed = false }: Props): ReactElement {
  const { puzzle, field, stopwatch, rival } = state;
  const speed = useSpeed(state, showsSpeed && !rival);
  const { look, space } = useScreenContext();
  const figures = useMemo(() => countersOf(field, puzzle.shape), [puzzle, field]);
  const time = clockTime(useElapsed(stopwatch));
  if (!rival)
    return <Lines lines={counterLines(look, { ...figures, time, speed }, space.columns, isBeside)} />;
  const counters = (width: number): string => counterLines(look, { ...figures, time }, width, true)[0];
  const place = { width: space.columns, isBeside, counters };
  return <RaceBars race={{ puzzle, field, rival }} stopwatch={stopwatch} place={place} />;
}
