import { type ReactElement, useRef, useState } from 'react';
import { useTrackRecord } from '../../../../arcade/records/Streaks.js';
import { Prompt } from '../../../../components/Prompt.js';
import { Screen, bodyOf } from '../../../../components/Screen.js';
import { Paragraph } from '../../../../components/prose.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useGame } from '../../../../components/use-game.js';
import type { Position } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import type { KeyTable } from '../../../../ui/keys.js';
import type { Exit, ScreenProps } from '../../../../ui/playable.js';
import { gameHeading } from '../../../../ui/text/frame.js';
import {
  type KeyHint,
  hintAs,
  hintsFor,
  keyFor,
  keyHint,
  keyName,
  promptHints,
} from '../../../../ui/text/key-hints.js';
import type { Space } from '../../../../world/terminal.js';
import { isDirection, viKey } from '../../board/cursor.js';
import { boardText } from '../../board/messages.js';
import { BoardPanel, type Slot, useTiles } from '../../board/screens/BoardPanel.js';
import { nextTiles } from '../../board/tiles/plan.js';
import { partName } from '../../board/views/variant.js';
import { isRevealed } from '../../buscaminas.js';
import type { Click } from '../../engine/buttons.js';
import type { Move } from '../../engine/moves.js';
import { explainVerdict } from '../../explain/views/verdicts.js';
import { dealName, sizeName, variantOf } from '../../formats/stored.js';
import type { MinesData } from '../data.js';
import { minesText, raceText } from '../messages.js';
import type { MinesAction } from '../reducer/reducer.js';
import { type MinesState, hasBegun, offersDrill } from '../reducer/state.js';
import { type Advice, adviceOf } from '../views/advice.js';
import { sittingSentence, startMark } from '../views/mines.js';
import { Commentary } from './Commentary.js';
import { Ending, Pace, isPaceAbove } from './Ending.js';
import { Status } from './Status.js';
import { useEnding } from './use-ending.js';

function hasCommand(keys: KeyTable, command: string): boolean {
  return keys.some((binding) => binding.command === command);
}

/** What the footer's corner starts again with, from the first click to the last: a race is run again. */
function restartOf({ rival }: MinesState): 'again' | 'retry' {
  return rival ? 'retry' : 'again';
}

/** The few other keys that matter now. The help has the rest. */
function footerOf(
  state: MinesState,
  advice: Advice | undefined,
  keys: KeyTable,
  language: Language,
  isTrackpad: boolean,
): KeyHint[] {
  const { field, isUnaided, rival } = state;
  const text = minesText[language];
  const hints = (...commands: string[]): KeyHint[] =>
    hintsFor(keys, [...commands.filter((each) => each !== restartOf(state)), 'help', 'menu'], language);
  const assists = (command: string): string[] => (isUnaided ? [] : [command]);
  const enter = hasCommand(keys, 'again') ? [] : [keyHint('enter', text.goOn, language)];
  if (field.status === 'won')
    return [...enter, ...hints('again', 'review', 'share', ...(rival ? [] : ['race']))];
  if (field.status === 'lost') {
    const drill = offersDrill(state) ? ['drill'] : [];
    return [...enter, ...hints('again', ...drill, 'review', 'retry', ...assists('undo'), 'share')];
  }
  const moves = isTrackpad
    ? [{ keys: keyName('space', language), label: text.pointed }]
    : hintsFor(keys, ['open', 'flag'], language);
  if (!advice?.next) return [...moves, ...hints(...assists('hint'))];
  return [
    ...hintAs(keys, advice.action, boardText[language].next[advice.next], language),
    ...moves,
    ...hints(),
  ];
}

const QUIT = /^(?:q!?|wq|x)$/;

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
  const [{ showsSpeed, isTrackpad }] = useState(data.switches ?? { showsSpeed: false, isTrackpad: false });
  /** The digits typed before a step. */
  const [count, setCount] = useState(0);
  /** Where the pointer is, from when it moves until the keys move the cursor. */
  const pointer = useRef<{ readonly at: Position | undefined }>(undefined);
  const [isPointing, setPointing] = useState(false);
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
  const sitting = props.isPractice ? undefined : sittingSentence(state, data, language);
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

  /** For a trackpad, Space flags or chords under the pointer, and the pencil marks there. */
  function onPointerKey(command: string | undefined, key: string): boolean {
    const isPointed =
      isTrackpad &&
      status === 'playing' &&
      pointer.current !== undefined &&
      (key === 'space' || command === 'pencil');
    const at = pointer.current?.at;
    setPointing(isPointed);
    if (!isPointed || !at) return isPointed;
    if (command === 'pencil') dispatch({ type: 'pencil', at });
    else play({ ...at, kind: isRevealed(field.board[at.row][at.column]) ? 'chord' : 'flag' });
    return true;
  }

  /** A step, or a digit of its count. Esc drops a count. */
  function onCursorKey(command: string | undefined, key: string): boolean {
    const meaning = command ?? viKey(key, count);
    setCount(typeof meaning === 'number' ? meaning : 0);
    if (typeof meaning !== 'string' || !isDirection(meaning))
      return typeof meaning === 'number' || (count > 0 && key === 'escape');
    pointer.current = undefined;
    dispatch({ type: 'step', direction: meaning, times: Math.max(1, count) });
    return true;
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
    const isEnter = key === 'enter' && isOver;
    if (!isEnter && [onPointerKey(command, key), onCursorKey(command, key)].includes(true)) return true;
    const timed = TIMED.find((each) => each === command);
    const exit = exitsOf(state).find((each) => each === command);
    if (isEnter) {
      if (now - lastEnter.current > ENTER_BOUNCE_MS) onExit(hasCommand(keys, 'again') ? 'again' : 'done');
    } else if (command === 'pencil') dispatch({ type: 'pencil', at: cursor });
    else if (command === 'restart' && hasCommand(keys, 'again')) onExit('again');
    else if (command === 'open' || command === 'flag')
      play({ ...cursor, kind: command === 'open' ? 'reveal' : 'flag' });
    else if (timed) dispatch({ type: timed, now });
    else if (command === 'any-safe') dispatch({ type: 'anySafe', now });
    else if (command === 'tiles')
      setTiles(nextTiles({ board: puzzle.shape, tiles, statusRows }, bodyOf(space)));
    else if (command === 'type' && !isPaused) setPending(command);
    else if (command === 'again' || command === 'retry') leave(command, isClick);
    else if (exit) onExit(exit);
    else return false;
    return true;
  }

  function submit(typed: string): void {
    setPending(undefined);
    if (QUIT.test(typed.trim())) onExit(status === 'playing' && state.moves.length > 0 ? 'save' : 'done');
    else if (typed.trim() !== '') dispatch({ type: 'typed', text: typed, now: clock.now() });
  }

  function statusOf(slot: Slot): ReactElement | null {
    if (isPaceAbove(state, slot)) return <Pace state={state} />;
    // A side panel needs its rows for the reason of a loss.
    if (status === 'lost' && slot.isBeside && !state.rival) return null;
    return <Status state={state} isBeside={slot.isBeside} showsSpeed={showsSpeed} />;
  }

  function panel(slot: Slot): ReactElement {
    const layout = { width: slot.columns, isCentered: !slot.isBeside };
    if (pending === 'type')
      return (
        <Prompt
          label={status !== 'playing' ? ':' : slot.columns < 50 ? text.prompt : text.typePrompt}
          onSubmit={submit}
        />
      );
    if (status !== 'playing')
      return (
        <Ending
          state={state}
          outcome={status}
          why={why}
          isPractice={props.isPractice}
          sitting={sitting}
          slot={slot}
        />
      );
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
        sitting={sitting}
        offersLesson={data.offersLesson}
        keys={keys}
        slot={slot}
      />
    );
  }

  const details = [
    // A board that fills the window leaves no row for this.
    state.dealing && text.dealing,
    count > 0 ? `${count}×` : undefined,
    state.rival && raceText[language].race,
    partName(sizeName(puzzle.shape), language),
    state.hints + state.undos > 0 ? text.assisted : undefined,
    props.daily ? undefined : partName(dealName(puzzle), language),
  ];
  return (
    <Screen
      {...gameHeading(props, details, language)}
      hints={pending === 'type' ? promptHints(language) : footerOf(state, advice, keys, language, isTrackpad)}
      corner={pending === 'type' ? undefined : hintsFor(keys, [restartOf(state)], language).at(0)}
      least={LEAST}
    >
      <BoardPanel
        cells={cells}
        decor={{
          ...decor,
          cursor: status === 'won' ? undefined : cursor,
          isCursorHidden: status === 'lost' || isPointing,
          pencilled: state.pencilled,
          isCovered: isPaused,
          markOf: (advice ?? why)?.marks ?? startMark(state),
          odds: state.odds?.analysis?.probabilities,
        }}
        focus={cursor}
        fitsText
        tiles={tiles}
        statusRows={statusRows}
        status={statusOf}
        onClick={status === 'playing' ? (click, move) => play(move, click) : undefined}
        onPoint={(at) => (pointer.current = { at })}
        onScroll={(at) => dispatch({ type: 'point', at })}
      >
        {panel}
      </BoardPanel>
    </Screen>
  );
}
