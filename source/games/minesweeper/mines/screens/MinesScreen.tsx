import { type ReactElement, useMemo, useState } from 'react';
import { Board } from '../../../../components/Board.js';
import { Lines } from '../../../../components/Lines.js';
import { Prompt } from '../../../../components/Prompt.js';
import { Screen } from '../../../../components/Screen.js';
import { useWheel } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useGame } from '../../../../components/use-game.js';
import { useViewport } from '../../../../components/use-viewport.js';
import type { Position } from '../../../../core/grid.js';
import type { ScreenProps } from '../../../../ui/playable.js';
import { hintsFor, promptHints } from '../../../../ui/text/key-hints.js';
import { type Room, center } from '../../../../ui/text/layout.js';
import { tint } from '../../../../ui/text/look.js';
import { keptInView } from '../../../../ui/text/viewport.js';
import { FLAG, MINE, visibleBoard } from '../../buscaminas.js';
import type { Move } from '../../engine/moves.js';
import { minesText } from '../../messages/mines.js';
import { describeViewport } from '../../views/in-view.js';
import { marksFor } from '../../views/mines.js';
import { FRAME_ROWS, breathingRoom, tileCapacity, tileSkin } from '../../views/tiles.js';
import { isDirection } from '../reducer/cursor.js';
import type { MinesAction } from '../reducer/reducer.js';
import { type MinesState, hasBegun } from '../reducer/state.js';
import { Ending, commentary } from './Commentary.js';
import { Status } from './Status.js';

const LEAST: Room = { columns: 24, rows: 10 };
/** Kept under the board, so that it does not move when there is something to say. */
const TEXT_ROWS = 3;
const WHEEL_STEP = 3;
const BUTTONS = { left: 'reveal', right: 'flag', middle: 'chord' } as const;

const FOOTERS = {
  playing: ['open', 'flag', 'hint', 'odds', 'undo', 'pause', 'again', 'help', 'menu'],
  won: ['again', 'review', 'share', 'retry', 'help', 'menu'],
  lost: ['again', 'review', 'undo', 'retry', 'share', 'help', 'menu'],
};

export function MinesScreen(props: ScreenProps<MinesState, MinesAction>): ReactElement {
  const { look, room } = useScreenContext();
  const { language } = look;
  const text = minesText[language];
  const [state, dispatch] = useGame(props, onKey);
  /** The coordinates prompt is open, or a key that would give the game up waits to be pressed again. */
  const [pending, setPending] = useState<'type' | 'again' | 'retry'>();
  const { field, cursor, isPaused } = state;
  const { status } = field;
  const size = state.puzzle.shape;
  const keyOf = (command: string): string => hintsFor(props.keys, [command], language)[0]?.keys ?? '';

  // A narrow window wraps the text into more rows. The status line and the footer take one each.
  const reserved = Math.min(TEXT_ROWS + (room.columns < 72 ? 2 : 0), room.rows - LEAST.rows + TEXT_ROWS);
  const [viewport, scroll] = useViewport(
    size,
    tileCapacity(size, { ...room, rows: room.rows - 2 - reserved }),
    cursor,
  );
  const spare = room.rows - 2 - FRAME_ROWS - viewport.height;
  const { above, gap } = breathingRoom(spare);
  const textRows = spare - above - 2 * gap;

  function playAt(kind: Move['kind'], at: Position): void {
    setPending(undefined);
    dispatch({ type: 'move', move: { ...at, kind }, now: performance.now() });
  }

  function onKey(command: string | undefined, key: string): boolean {
    const now = performance.now();
    if (key === 'ctrl+z' && !isPaused) dispatch({ type: 'pause', now });
    if (pending === 'type') {
      if (key === 'escape') setPending(undefined);
      return key === 'escape';
    }
    setPending(undefined);
    if (command === undefined) return false;
    if (isDirection(command)) dispatch({ type: 'step', direction: command });
    else if (command === 'open' || command === 'flag') playAt(command === 'open' ? 'reveal' : 'flag', cursor);
    else if (command === 'undo' || command === 'pause' || command === 'hint' || command === 'odds')
      dispatch({ type: command, now });
    else if (command === 'type' && status === 'playing' && !isPaused) setPending(command);
    else if ((command === 'review' || command === 'share') && status !== 'playing') props.onExit(command);
    else if (command !== 'again' && command !== 'retry') return false;
    else if (status === 'playing' && hasBegun(state) && pending !== command) setPending(command);
    else props.onExit(command);
    return true;
  }

  useWheel((down, across) => {
    // Where there is nothing to scroll down to, the wheel goes sideways.
    const [rows, columns] = viewport.height < size.height ? [down, across] : [0, down + across];
    dispatch({
      type: 'point',
      at: keptInView(scroll(rows * WHEEL_STEP, columns * WHEEL_STEP), size, cursor),
    });
  });

  const cells = useMemo(() => {
    const shown = visibleBoard(field);
    return field.status === 'won'
      ? shown.map((row) => row.map((cell) => (cell === MINE ? FLAG : cell)))
      : shown;
  }, [field]);
  const skin = tileSkin(look, {
    size,
    columns: room.columns,
    ...(isPaused
      ? { isCovered: true }
      : {
          cursor,
          exploded: field.exploded,
          markOf: marksFor(state),
          odds: state.odds?.analysis?.probabilities,
        }),
  });

  const warning =
    pending === 'again' || pending === 'retry'
      ? text.sure(keyOf(pending))
      : isPaused && text.paused(keyOf('pause'));
  const said = warning
    ? [center(tint(look, 'warn', warning), room.columns)]
    : commentary(state, look, room.columns, keyOf('hint'));
  const where = center(tint(look, 'dim', describeViewport(viewport, size, language)), room.columns);
  const hints = pending === 'type' ? promptHints(language) : hintsFor(props.keys, FOOTERS[status], language);
  return (
    <Screen hints={hints} least={LEAST} isCornered>
      <Lines lines={[]} height={above} />
      <Status state={state} nick={props.nick} daily={props.daily} boardWidth={2 * viewport.width + 2} />
      <Lines lines={[]} height={gap} />
      <Board
        cells={cells}
        skin={skin}
        viewport={viewport}
        onClick={(at, button) => playAt(BUTTONS[button], at)}
      />
      <Lines lines={[]} height={gap} />
      {status !== 'playing' ? (
        <Ending state={state} outcome={status} rows={textRows} where={where} />
      ) : pending === 'type' ? (
        <Prompt
          label={room.columns < 50 ? text.prompt : text.typePrompt}
          onSubmit={(typed) => {
            setPending(undefined);
            if (typed.trim() !== '') dispatch({ type: 'typed', text: typed, now: performance.now() });
          }}
        />
      ) : (
        <Lines lines={[...said, where]} height={textRows} />
      )}
    </Screen>
  );
}
