import { useRef } from 'react';
import { isCharacter } from '../ui/keys.js';
import { parseYesOrNo } from '../ui/messages/common.js';
import { useKeys } from './input.js';

/**
 * Once a game is over, Enter plays again. It also takes an answer typed first, such as `si` or `no`. After
 * anything else, which is a move that came too late, it does nothing.
 */
export function useAgain(isOver: boolean, onExit: (exit: 'again' | 'done') => void): void {
  const typed = useRef('');
  useKeys((key) => {
    if (!isOver) return;
    const wantsAgain = typed.current === '' || parseYesOrNo(typed.current);
    typed.current = isCharacter(key) ? typed.current + key : '';
    if (key === 'enter' && wantsAgain !== undefined) onExit(wantsAgain ? 'again' : 'done');
  });
}
