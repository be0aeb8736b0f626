import { type ReactElement, useMemo } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useElapsed } from '../../../../components/use-elapsed.js';
import { clockTime } from '../../../../core/catalogue.js';
import { counterLines, countersOf } from '../../board/views/counters.js';
import type { MinesState } from '../reducer/state.js';
import { RaceBars } from './RaceBars.js';

type Props = { readonly state: MinesState; readonly isBeside: boolean };

/** The mines left, the share of the board that is open, and the clock; in a race, the rival too. */
export function Status({ state: { puzzle, field, stopwatch, rival }, isBeside }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const figures = useMemo(() => countersOf(field, puzzle.shape), [puzzle, field]);
  const time = clockTime(useElapsed(stopwatch));
  if (!rival) return <Lines lines={counterLines(look, { ...figures, time }, space.columns, isBeside)} />;
  const counters = (width: number): string => counterLines(look, { ...figures, time }, width, true)[0];
  const place = { width: space.columns, isBeside, counters };
  return <RaceBars race={{ puzzle, field, rival }} stopwatch={stopwatch} place={place} />;
}
