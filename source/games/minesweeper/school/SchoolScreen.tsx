import { type ReactElement, useEffect, useRef } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Screen } from '../../../components/Screen.js';
import { Paragraph } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useGame } from '../../../components/use-game.js';
import type { Language } from '../../../core/language.js';
import type { KeyTable } from '../../../ui/keys.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { type KeyHint, hintAs, keyFor, keyHint } from '../../../ui/text/key-hints.js';
import type { Space } from '../../../world/terminal.js';
import { isDirection } from '../board/cursor.js';
import { Advice } from '../board/screens/Advice.js';
import { BoardPanel } from '../board/screens/BoardPanel.js';
import type { Move } from '../engine/moves.js';
import { schoolText } from './messages/school.js';
import { type SchoolAction, nextTurn } from './reducer/actions.js';
import type { Lecture, Staged } from './views/scene.js';

type Props = { readonly scene: Lecture; readonly isBeside: boolean; readonly moreKey: string };

/** What is said beside the board or under it: the message, and then one short line. */
function Teacher({
  scene: { message, remark, note, reason, labels, goesOnAlone },
  isBeside,
  moreKey,
}: Props): ReactElement {
  const { look, space } = useScreenContext();
  const text = schoolText[look.language];
  const turn = reason && nextTurn(reason);
  const more = turn && turn !== 'more' && turn !== 'again' && text.pressFor[turn](moreKey);
  const aside = [more, note].filter(Boolean).join(' ') || (labels.next && !goesOnAlone && text.pressEnter);
  return (
    <>
      <Advice {...message} isBeside={isBeside} />
      <Paragraph tone={remark?.tone ?? 'dim'} width={space.columns} isCentered={!isBeside}>
        {remark?.text ?? aside}
      </Paragraph>
    </>
  );
}

const LEAST: Space = { columns: 36, rows: 14 };
const FITTED_TEXT = { textRows: 6, fitsText: true };
/** The rows of the longest text, under a board and beside it. */
const STEADY_TEXT = { textRows: 10, sideRows: 22 };
/** Enter opens cells too. This soon after it has finished a board, it is not meant to skip what is said of it. */
const ENTER_BOUNCE_MS = 400;
/** Long enough to see that an answer was right, and for a second click on it to do no harm. */
const GLANCE_MS = 500;

/** A hint goes on with its own key, as in a game. The reason for a move has another. */
function turningCommand({ isHint }: Lecture): string {
  return isHint ? 'hint' : 'explain';
}

function footerOf(scene: Lecture, keys: KeyTable, language: Language): KeyHint[] {
  const { labels, reason, isHint } = scene;
  const item = (command: string, label?: string): KeyHint[] => hintAs(keys, command, label, language);
  const turn =
    reason && reason.pages.length > 1
      ? item(turningCommand(scene), schoolText[language].turns[nextTurn(reason)])
      : [];
  const hint = isHint && turn.length > 0 ? [] : item('hint', labels.hint);
  const play = labels.next
    ? [keyHint('enter', labels.next, language), ...turn]
    : [...turn, ...item('open', labels.open), ...item('flag', labels.flag), ...hint];
  // Where Enter leads to the same place, it alone is named.
  const leave = labels.leave === labels.next ? [] : item('menu', labels.leave);
  return [...play, ...item('help'), ...leave];
}

/** A lesson or a drill. */
export function SchoolScreen<State>(props: ScreenProps<State, SchoolAction, Staged<State>>): ReactElement {
  const { look, clock } = useScreenContext();
  const { language } = look;
  const { data, keys, onExit } = props;
  const [state, dispatch] = useGame(props, onKey);
  const lastEnter = useRef(-Infinity);
  const keyOf = (command: string): string => keyFor(keys, command, language);
  const named = { open: keyOf('open'), flag: keyOf('flag'), next: keyOf('next'), hint: keyOf('hint') };
  const scene = data.sceneOf(state, { look, keys: named });
  const { cursor } = scene.decor;
  const isDone = scene.labels.next !== undefined;
  const { ticksAt, goesOnAlone } = scene;

  useEffect(() => {
    if (ticksAt === undefined) return undefined;
    return clock.after(Math.max(1, ticksAt - clock.now()), () =>
      dispatch({ type: 'tick', now: clock.now() }),
    );
  }, [clock, dispatch, ticksAt, state]);
  useEffect(
    () => (goesOnAlone ? clock.after(GLANCE_MS, () => onExit('again')) : undefined),
    [clock, goesOnAlone, onExit],
  );

  function play(move: Move | undefined): void {
    if (move) dispatch({ type: 'move', move, now: clock.now() });
  }

  function goOn(now: number): void {
    if (now - lastEnter.current < ENTER_BOUNCE_MS) return;
    if (scene.isLast) onExit('again');
    else dispatch({ type: 'next' });
  }

  function onKey(command: string | undefined, key: string): boolean {
    const now = clock.now();
    if (key === 'enter' && !isDone) lastEnter.current = now;
    if (key === 'enter' && isDone) goOn(now);
    else if (command === 'menu') onExit('done');
    else if (command === 'hint') dispatch({ type: 'hint', now });
    else if (command === 'explain') dispatch({ type: 'more' });
    else if (command === 'open' || command === 'flag')
      play(cursor && { ...cursor, kind: command === 'open' ? 'reveal' : 'flag' });
    else if (command && isDirection(command)) dispatch({ type: 'step', direction: command });
    else return command !== 'help' && command !== 'mute' && key !== 'ctrl+z';
    return true;
  }

  return (
    <Screen
      title={scene.title}
      details={scene.details}
      aside={props.nick}
      hints={footerOf(scene, keys, language)}
      least={LEAST}
    >
      <BoardPanel
        cells={scene.board}
        part={scene.part}
        decor={{ ...scene.decor, odds: scene.odds?.probabilities, isFaded: scene.isOnCut }}
        room={scene.room}
        {...(scene.room ? STEADY_TEXT : FITTED_TEXT)}
        status={({ columns, isBeside }) => <Lines lines={scene.status(columns, isBeside)} />}
        onClick={isDone ? undefined : (_click, move) => play(move)}
        onScroll={(at) => dispatch({ type: 'point', at })}
      >
        {({ isBeside }) => (
          <Teacher scene={scene} isBeside={isBeside} moreKey={keyOf(turningCommand(scene))} />
        )}
      </BoardPanel>
    </Screen>
  );
}
