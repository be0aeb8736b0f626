import { useRef } from 'react';
import { isCharacter } from '../ui/keys.js';
import { parseYesOrNo } from '../ui/messages/common.js';
import { useKeys } from './input.js';

/** Once a game is over, Enter plays again. It also takes an answer typed first, such as `si` or `no`. */
export function useAgain(isOver: boolean, onExit: (exit: 'again' | 'done') => void): void {
  const typed = useRef('');
  useKeys((key) => {
    if (!isOver) return;
    if (key === 'enter') onExit(parseYesOrNo(typed.current) === false ? 'done' : 'again');
    else typed.current = isCharacter(key) ? typed.current + key : '';
  });
}
