import { type Dispatch, useEffect, useLayoutEffect, useReducer } from 'react';
import { commandFor, endExit } from '../ui/keys.js';
import type { Logged, ScreenProps } from '../arcade/contract.js';
import { useKeys } from './input.js';
import { useSurroundings } from './screen-context.js';

/**
 * What every game's screen starts with: its reducer, saving, the coach, and the keys that games share.
 * `onKey` is asked first, with the command that the key table gives the key, and returns `true` to keep it.
 */
export function useGame<State extends Logged, Action>(
  { game, initial, keys, onChange, onExit, onMute }: ScreenProps<State, Action>,
  onKey: (command: string | undefined, key: string) => boolean | void,
): [State, Dispatch<Action>] {
  const { coach } = useSurroundings();
  const [state, dispatch] = useReducer(game.reduce, initial);
  const { request } = state;

  useLayoutEffect(() => {
    if (!onChange(state)) onExit('overtaken');
  }, [onChange, onExit, state]);
  useEffect(
    () =>
      request === undefined ? undefined : coach(game.name, request, (action) => dispatch(action as Action)),
    [coach, game, request],
  );
  useKeys((key) => {
    const command = commandFor(keys, key);
    if (onKey(command, key) === true) return true;
    const exit = game.ending(state) && endExit(command);
    if (exit) onExit(exit);
    else if (command === 'menu' || command === 'help') onExit(command);
    else if (command === 'mute') onMute();
    else return command === 'hint';
    return true;
  });
  return [state, dispatch];
}
