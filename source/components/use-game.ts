/** The hooks that a game's screen starts from. */
import { type Dispatch, useEffect, useEffectEvent, useLayoutEffect, useReducer, useRef } from 'react';
import { commandFor, endExit, isCharacter } from '../ui/keys.js';
import { parseYesOrNo } from '../ui/messages/common.js';
import { assistQuestion } from '../ui/messages/keys.js';
import type { ScreenProps, Session } from '../ui/playable.js';
import { keyName } from '../ui/text/key-hints.js';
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

/** `refusals` counts the actions that were held back. */
type Guarded<State> = { readonly state: State; readonly refusals: number };

/**
 * A game's reducer, but for the action that would stop a match from counting, which is its first assist. That one
 * is held back with a question, and goes through if its key is the next one pressed.
 */
function useGuardedReducer<State, Action, Data>({
  game,
  initial,
  counts,
}: Session<State, Action, Data>): [State, Dispatch<Action>] {
  const { look, tell } = useScreenContext();
  const presses = useRef<{ last: string; asked?: string; isSure: boolean }>({ last: '', isSure: false });
  const [{ state, refusals }, send] = useReducer(
    (before: Guarded<State>, action: { action: Action; isSure: boolean }): Guarded<State> => {
      const next = game.reduce(before.state, action.action);
      const spoils = counts?.(before.state) && !counts(next) && !game.outcome(before.state);
      if (spoils && !action.isSure) return { ...before, refusals: before.refusals + 1 };
      return next === before.state ? before : { ...before, state: next };
    },
    { state: initial, refusals: 0 },
  );

  useKeys((key) => {
    presses.current = { last: key, isSure: key === presses.current.asked };
  });
  const ask = useEffectEvent(() => {
    const { last } = presses.current;
    presses.current = { last, asked: last, isSure: false };
    tell(assistQuestion[look.language](keyName(last, look.language)), 'warn');
  });
  useLayoutEffect(() => void (refusals > 0 && ask()), [refusals]);

  return [state, (action) => send({ action, isSure: presses.current.isSure })];
}

/**
 * What every game's screen starts with: its reducer, saving, the coach, and the keys that games share.
 * `onKey` is asked first, with the command that the key table gives the key, and returns `true` to keep it.
 */
export function useGame<State, Action, Data>(
  props: ScreenProps<State, Action, Data>,
  onKey: (command: string | undefined, key: string, isClick: boolean) => boolean | void,
): [State, Dispatch<Action>] {
  const { game, keys, onChange, onExit, onMute } = props;
  const [state, dispatch] = useGuardedReducer(props);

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
