import { type ReactElement, useEffect, useState } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { type Clock, elapsed } from '../../../../core/clock.js';
import { type Place, type Race, raceBars } from '../../views/race.js';

const TICK_MS = 200;

type Props = { readonly race: Race; readonly clock: Clock; readonly place: Place };

/** The rival's progress, which runs while the clock does. */
export function RaceBars({ race, clock, place }: Props): ReactElement {
  const { look } = useScreenContext();
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    if (clock.since === undefined) return undefined;
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [clock]);
  return <Lines lines={raceBars(look, race, elapsed(clock, now), place)} />;
}
