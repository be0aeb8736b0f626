import { type ReactElement, useRef, useState } from 'react';
import { useTrackRecord } from '../../../../arcade/records/Streaks.js';
import { Prompt } from '../../../../components/Prompt.js';
import { Screen, bodyOf } from '../../../../components/Screen.js';
import { Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useGame } from '../../../../components/use-game.js';
import type { Language } from '../../../../core/language.js';
import type { KeyTable } from '../../../../ui/keys.js';
import type { Exit, ScreenProps } from '../../../../ui/playable.js';
import { gameHeading } from '../../../../ui/text/frame.js';
import {
  type KeyHint,
  endHints,
  hintAs,
  hintsFor,
  keyFor,
  promptHints,
} from '../../../../ui/text/key-hints.js';
import type { Space } from '../../../../world/world.js';
import { isDirection } from '../../board/cursor.js';
import { boardText } from '../../board/messages.js';
import { BoardPanel, type Slot, useTiles } from '../../board/screens/BoardPanel.js';
import { useEnding } from '../../board/screens/use-ending.js';
import { nextTiles } from '../../board/tiles/plan.js';
import { partName } from '../../board/views/variant.js';
import type { Click } from '../../engine/buttons.js';
import type { Move } from '../../engine/moves.js';
import { explainVerdict } from '../../explain/views/verdicts.js';
import { dealName, sizeName, variantOf } from '../../formats/stored.js';
import type { MinesData } from '../data.js';
import { minesText, raceText } from '../messages.js';
import type { MinesAction } from '../reducer/reducer.js';
import { type MinesState, hasBegun, offersDrill } from '../reducer/state.js';
import { type Advice, adviceOf } from '../views/advice.js';
import { startMark } from '../views/mines.js';
import { Commentary, Ending } from './Commentary.js';
import { Status } from './Status.js';

/** The few keys that matter now. The help has the rest. */
function footerOf(
  state: MinesState,
  advice: Advice | undefined,
  keys: KeyTable,
  language: Language,
): KeyHint[] {
  const { field, isUnaided, rival } = state;
  const assists = (command: string): string[] => (isUnaided ? [] : [command]);
  if (field.status === 'won') return endHints(keys, ['review', 'share', rival ? 'retry' : 'race'], language);
  if (field.status === 'lost') {
    const drill = offersDrill(state) ? ['drill'] : [];
    return endHints(keys, [...drill, 'review', 'retry', ...assists('undo'), 'share'], language);
  }
  if (advice?.next)
    return [
      ...hintAs(keys, advice.action, boardText[language].next[advice.next], language),
      ...hintsFor(keys, ['open', 'flag', 'again', 'help', 'menu'], language),
    ];
  const restart = rival ? 'retry' : 'again';
  return hintsFor(keys, ['open', 'flag', ...assists('hint'), restart, 'help', 'menu'], language);
}

const LEAST: Space = { columns: 24, rows: 10 };
const TIMED = ['undo', 'pause', 'hint', 'odds', 'explain'] as const;
/** Enter opens cells too. This soon after it has ended a game, it is not meant to start another. */
const ENTER_BOUNCE_MS = 600;

/** The exits that can be taken without abandoning a game in progress. */
function exitsOf(state: MinesState): Exit[] {
  if (state.field.status === 'playing') return state.moves.length > 0 ? [] : ['lesson'];
  return ['review', 'share', 'race', 'lesson', ...(offersDrill(state) ? (['drill'] as const) : [])];
}

export function MinesScreen(props: ScreenProps<MinesState, MinesAction, MinesData>): ReactElement {
  const { look, space, clock } = useScreenContext();
  const { language } = look;
  const text = minesText[language];
  const { data, keys, onExit } = props;
  const [state, dispatch] = useGame(props, onKey);
  /** The coordinates prompt is open, or a key that would give the game up waits to be pressed again. */
  const [pending, setPending] = useState<'type' | 'again' | 'retry'>();
  const [tiles, setTiles] = useTiles(data);
  const lastEnter = useRef(-Infinity);
  const { field, cursor, puzzle, isPaused } = state;
  const { status } = field;
  const { cells, decor } = useEnding(field, cursor);
  const record = useTrackRecord(data.record, status !== 'playing', false)?.variants[variantOf(puzzle)];
  const isTodaysDaily = props.daily !== undefined && !props.isPractice;
  const statusRows = state.rival ? 2 : 1;
  const wording = { language, coordinates: false };
  const advice = adviceOf(state, wording);
  const why = state.verdict && explainVerdict(state.verdict, wording, true);
  const keyOf = (command: string): string => keyFor(keys, command, language);

  function play(move: Move | undefined, click?: Click): void {
    setPending(undefined);
    if (move) dispatch({ type: 'move', move, click, now: clock.now() });
    else if (click) dispatch({ type: 'click', click });
  }

  /** A key must be pressed twice to give a game up. A click on the footer is no slip of the finger. */
  function leave(exit: 'again' | 'retry', isClick: boolean): void {
    // The daily refuses to start over, so there is nothing to be sure of.
    const isAtStake = status === 'playing' && hasBegun(state) && !(isTodaysDaily && exit === 'retry');
    if (isAtStake && pending !== exit && !isClick) setPending(exit);
    else onExit(exit);
  }

  function onKey(command: string | undefined, key: string, isClick: boolean): boolean {
    const now = clock.now();
    const isOver = status !== 'playing';
    if (key === 'enter' && !isOver) lastEnter.current = now;
    if (key === 'ctrl+z' && !isPaused) dispatch({ type: 'pause', now });
    if (pending === 'type') {
      if (key === 'escape') setPending(undefined);
      return key === 'escape';
    }
    setPending(undefined);
    const timed = TIMED.find((each) => each === command);
    const exit = exitsOf(state).find((each) => each === command);
    if (key === 'enter' && isOver) {
      if (now - lastEnter.current > ENTER_BOUNCE_MS) onExit('again');
    } else if (command && isDirection(command)) dispatch({ type: 'step', direction: command });
    else if (command === 'open' || command === 'flag')
      play({ ...cursor, kind: command === 'open' ? 'reveal' : 'flag' });
    else if (timed) dispatch({ type: timed, now });
    else if (command === 'any-safe') dispatch({ type: 'anySafe', now });
    else if (command === 'tiles')
      setTiles(nextTiles({ board: puzzle.shape, tiles, statusRows }, bodyOf(space)));
    else if (command === 'type' && !isOver && !isPaused) setPending(command);
    else if (command === 'again' || command === 'retry') leave(command, isClick);
    else if (exit) onExit(exit);
    else return false;
    return true;
  }

  function submit(typed: string): void {
    setPending(undefined);
    if (typed.trim() !== '') dispatch({ type: 'typed', text: typed, now: clock.now() });
  }

  function panel(slot: Slot): ReactElement {
    const layout = { width: slot.columns, isCentered: !slot.isBeside };
    if (status !== 'playing')
      return <Ending state={state} outcome={status} why={why} isPractice={props.isPractice} slot={slot} />;
    if (pending === 'type')
      return <Prompt label={slot.columns < 50 ? text.prompt : text.typePrompt} onSubmit={submit} />;
    const sure = isTodaysDaily ? text.leaveDaily : text.sure;
    if (pending || isPaused)
      return (
        <Paragraph tone="warn" {...layout}>
          {pending ? sure(keyOf(pending)) : text.paused(keyOf('pause'))}
        </Paragraph>
      );
    return (
      <Commentary
        state={state}
        advice={advice}
        record={props.isPractice ? undefined : record}
        offersLesson={data.offersLesson}
        keys={keys}
        slot={slot}
      />
    );
  }

  const details = [
    // A board that fills the window leaves no row for this.
    state.dealing && text.dealing,
    state.rival && raceText[language].race,
    partName(sizeName(puzzle.shape), language),
    state.hints + state.undos > 0 ? text.assisted : undefined,
    props.daily ? undefined : partName(dealName(puzzle), language),
  ];
  return (
    <Screen
      {...gameHeading(props, details, language)}
      hints={pending === 'type' ? promptHints(language) : footerOf(state, advice, keys, language)}
      least={LEAST}
    >
      <BoardPanel
        cells={cells}
        decor={{
          ...decor,
          cursor: status === 'won' ? undefined : cursor,
          isCursorHidden: status === 'lost',
          isCovered: isPaused,
          markOf: (advice ?? why)?.marks ?? startMark(state),
          odds: state.odds?.analysis?.probabilities,
        }}
        focus={cursor}
        fitsText
        tiles={tiles}
        statusRows={statusRows}
        status={({ isBeside }) => <Status state={state} isBeside={isBeside} />}
        onClick={status === 'playing' ? (click, move) => play(move, click) : undefined}
        onScroll={(at) => dispatch({ type: 'point', at })}
      >
        {panel}
      </BoardPanel>
    </Screen>
  );
}
