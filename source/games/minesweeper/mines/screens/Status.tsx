import { type ReactElement, useMemo } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useElapsed } from '../../../../components/use-elapsed.js';
import { clockTime } from '../../../../core/catalogue.js';
import { counterLines, countersOf } from '../../views/counters.js';
import type { MinesState } from '../reducer/state.js';
import { RaceBars } from './RaceBars.js';

type Props = { readonly state: MinesState; readonly isBeside: boolean };

/** The mines left, the share of the board that is open, and the clock; in a race, the rival too. */
export function Status({ state: { puzzle, field, clock, rival }, isBeside }: Props): ReactElement {
  const { look, room } = useScreenContext();
  const figures = useMemo(() => countersOf(field, puzzle.shape), [puzzle, field]);
  const time = clockTime(useElapsed(clock));
  if (!rival) return <Lines lines={counterLines(look, { ...figures, time }, room.columns, isBeside)} />;
  const counters = (width: number): string => counterLines(look, { ...figures, time }, width, true)[0];
  const place = { width: room.columns, isBeside, counters };
  return <RaceBars race={{ puzzle, field, rival }} clock={clock} place={place} />;
}
