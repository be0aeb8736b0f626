import { Box } from 'ink';
import { type ReactElement, useMemo, useRef } from 'react';
import { Lines } from '../../../../components/Lines.js';
import { usePointer } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { textWidth } from '../../../../core/width.js';
import { indent } from '../../../../ui/text/layout.js';
import type { ReviewAction } from '../reducer/reducer.js';
import type { ReviewState } from '../reducer/state.js';
import { hasBars, headColumn, paceLines, placeAt, trackEnds, trackLine, trackOf } from '../views/track.js';

type Props = {
  readonly state: ReviewState;
  readonly columns: number;
  readonly rows: number;
  readonly dispatch: (action: ReviewAction) => void;
};

/** For each height of the timeline. What is left is air. */
const BAR_ROWS = [0, 1, 1, 2, 2, 3];

/** A press on the track goes there, or to the move that is marked there, and a drag follows the pointer. */
export function Timeline({ state, columns, rows, dispatch }: Props): ReactElement {
  const { look, clock } = useScreenContext();
  const { places, judgement } = state;
  const [before, after] = trackEnds(look, state);
  const left = textWidth(before);
  const width = Math.max(2, columns - left - textWidth(after));
  const track = useMemo(() => trackOf({ places, judgement }, width), [places, judgement, width]);
  /** In a drag, the column of the window at which the track begins. */
  const origin = useRef<number>(undefined);

  function seek(column: number): void {
    dispatch({ type: 'seek', place: placeAt(state, column, width), now: clock.now() });
  }

  function press(x: number, column: number): void {
    if (column < -1) return dispatch({ type: 'play', now: clock.now() });
    origin.current = x - column;
    const mark = track.marks[column];
    if (mark) dispatch({ type: 'lookAt', index: mark.index });
    else seek(column);
  }

  const ref = usePointer(
    (x) => x - left,
    ({ type, x }, column) => {
      if (type === 'press' && column !== undefined) press(x, column);
      else if (type === 'press' || type === 'release') origin.current = undefined;
      else if (origin.current !== undefined) seek(x - origin.current);
    },
  );

  const barRows = hasBars(look, state) ? BAR_ROWS[rows - 1] : 0;
  const airUnder = rows - barRows > 1 ? 1 : 0;
  const head = headColumn(state, track);
  const lines = [
    ...indent(paceLines(look, track.pace, head, barRows), left),
    before + trackLine(look, track, head) + after,
  ];
  return (
    <Box
      ref={ref}
      width={columns}
      height={rows}
      paddingBottom={airUnder}
      alignItems="flex-end"
      flexShrink={0}
    >
      <Lines lines={lines} />
    </Box>
  );
}
