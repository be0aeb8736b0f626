import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Area } from '../../../components/Area.js';
import { Lines } from '../../../components/Lines.js';
import { useClick } from '../../../components/input.js';
import type { MouseButton } from '../../../ui/terminal/decoder.js';
import type { DrawnBoard, Spot } from '../views/board.js';
import type { Arrangement } from '../views/layout.js';

type Props = {
  readonly board: DrawnBoard;
  readonly layout: Arrangement;
  readonly onClick: (spot: Spot, button: MouseButton) => void;
  readonly children: ReactNode;
};

/** The board, and its children in a panel beside it or below it. */
export function BoardAndPanel({
  board,
  layout: { isBeside, panel, gap },
  onClick,
  children,
}: Props): ReactElement {
  const ref = useClick(board.spotAt, onClick);
  return (
    <Box flexDirection={isBeside ? 'row' : 'column'} alignItems="center" gap={gap}>
      <Lines ref={ref} lines={board.lines} />
      <Area
        {...panel}
        alignItems={isBeside ? 'flex-start' : 'center'}
        justifyContent={isBeside ? 'center' : 'flex-start'}
        gap={Number(isBeside)}
      >
        {children}
      </Area>
    </Box>
  );
}
