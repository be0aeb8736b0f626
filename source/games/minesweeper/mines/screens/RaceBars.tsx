import { type ReactElement, useEffect, useState } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { type Stopwatch, elapsed } from '../../../../core/stopwatch.js';
import { type Place, type Race, raceBars } from '../views/race.js';

const TICK_MS = 200;

type Props = { readonly race: Race; readonly stopwatch: Stopwatch; readonly place: Place };

/** The rival's progress, which runs while the clock does. */
export function RaceBars({ race, stopwatch, place }: Props): ReactElement {
  const { look, clock } = useScreenContext();
  const [now, setNow] = useState(() => clock.now());
  useEffect(() => {
    if (stopwatch.since === undefined) return undefined;
    return clock.after(TICK_MS, () => setNow(clock.now()));
  }, [clock, stopwatch, now]);
  return <Lines lines={raceBars(look, race, elapsed(stopwatch, now), place)} />;
}
