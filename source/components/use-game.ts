/** The hooks that a game's screen starts from. */
import { type Dispatch, useEffect, useEffectEvent, useLayoutEffect, useReducer, useRef } from 'react';
import { commandFor, endExit, isCharacter } from '../ui/keys.js';
import { parseYesOrNo } from '../ui/messages/common.js';
import type { ScreenProps } from '../ui/playable.js';
import type { Consultation } from '../world/coach.js';
import { useKeys } from './input.js';
import { useScreenContext } from './screen-context.js';

/** Asks a coach once for each request, and withdraws a request that has gone out of date. */
export function useCoach<Answer>(
  consultation: Consultation<Answer> | undefined,
  onAnswer: (answer: Answer) => void,
): void {
  const { askCoach } = useScreenContext();
  const ask = useEffectEvent(() => consultation && askCoach(consultation, onAnswer));
  const request = consultation?.request;
  useEffect(() => ask(), [request]);
}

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

/**
 * What every game's screen starts with: its reducer, saving, the coach, and the keys that games share.
 * `onKey` is asked first, with the command that the key table gives the key, and returns `true` to keep it.
 */
export function useGame<State, Action, Data>(
  { game, initial, keys, onChange, onExit, onMute }: ScreenProps<State, Action, Data>,
  onKey: (command: string | undefined, key: string, isClick: boolean) => boolean | void,
): [State, Dispatch<Action>] {
  const [state, dispatch] = useReducer(game.reduce, initial);

  useLayoutEffect(() => {
    if (!onChange(state)) onExit('overtaken');
  }, [onChange, onExit, state]);
  useCoach(game.consultation?.(state), dispatch);
  useKeys((key, isClick) => {
    const command = commandFor(keys, key);
    if (onKey(command, key, isClick) === true) return true;
    const exit = game.outcome(state) && endExit(command);
    if (exit) onExit(exit);
    else if (command === 'menu' || command === 'help') onExit(command);
    else if (command === 'mute') onMute();
    else return command === 'hint';
    return true;
  });
  return [state, dispatch];
}
