import { type Dispatch, useLayoutEffect, useReducer } from 'react';
import { commandFor, endExit } from '../ui/keys.js';
import type { ScreenProps } from '../ui/playable.js';
import { useKeys } from './input.js';
import { useCoach } from './use-coach.js';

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
