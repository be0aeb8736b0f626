import { useKeys } from '../../../components/input.js';
import { useAgain } from '../../../components/use-again.js';
import { useEndAnimation } from '../../../components/use-animation.js';
import { parseYesOrNo } from '../../../ui/messages/common.js';
import { LAST_FRAME } from '../views/ending.js';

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
