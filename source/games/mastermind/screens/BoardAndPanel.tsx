/** What both ways to play put on the screen: the board, its panel and its ending. */
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Area } from '../../../components/Screen.js';
import { useClick, useKeys } from '../../../components/input.js';
import { useAgain } from '../../../components/use-game.js';
import { useEndAnimation } from '../../../components/use-time.js';
import { parseYesOrNo } from '../../../ui/messages/common.js';
import type { MouseButton } from '../../../ui/terminal/decoder.js';
import { type Arrangement, type DrawnBoard, LAST_FRAME, type Spot } from '../views/board.js';

const FRAME_MS = 70;

/** Gives the frame of the ending, which any key skips. Enter plays again, and `s`, `y` and `n` answer at once. */
export function useEnding(
  isOver: boolean,
  wasOver: boolean,
  onExit: (exit: 'again' | 'done') => void,
): number {
  const [frame, skip] = useEndAnimation(isOver, wasOver, LAST_FRAME, FRAME_MS);
  useKeys((key) => {
    if (!isOver) return false;
    skip();
    const answer = parseYesOrNo(key);
    if (answer !== undefined) onExit(answer ? 'again' : 'done');
    return answer !== undefined;
  });
  useAgain(isOver, onExit);
  return frame;
}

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
