import { type ReactElement, useEffect, useMemo } from 'react';
import { Screen, bodyOf } from '../../../../components/Screen.js';
import { useWheel } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useGame } from '../../../../components/use-game.js';
import type { Size } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { clamp } from '../../../../core/lists.js';
import type { KeyTable } from '../../../../ui/keys.js';
import { commonText } from '../../../../ui/messages/common.js';
import type { Exit, ScreenProps } from '../../../../ui/playable.js';
import { type KeyHint, hintAs, hintsFor, keyFor } from '../../../../ui/text/key-hints.js';
import { MARGIN, wrap } from '../../../../ui/text/layout.js';
import type { Space } from '../../../../world/terminal.js';
import { BoardPanel, useTiles } from '../../board/screens/BoardPanel.js';
import type { TileChoice } from '../../board/settings.js';
import { type BoardPlan, type Wanted, nextTiles, planBoard } from '../../board/tiles/plan.js';
import { LABEL_ROWS, TILE_NAMES, drawnSize } from '../../board/tiles/sizes.js';
import { shownField } from '../../board/tiles/skin.js';
import { type ReviewData, actionFor } from '../keys.js';
import { reviewText } from '../messages.js';
import { untilNextMove } from '../reducer/playback.js';
import type { ReviewAction } from '../reducer/reducer.js';
import { type ReviewState, cellOf, fieldOf, isPlayable, moveToDrill, subjectOf } from '../reducer/state.js';
import { type Comment, boardName, commentOn } from '../views/comment.js';
import { hasBars } from '../views/track.js';
import { Findings, SummaryHead } from './Findings.js';
import { StepHead, StepText } from './Step.js';
import { Timeline } from './Timeline.js';

/** The keys that matter now, the most useful first. */
function footerOf(state: ReviewState, keys: KeyTable, language: Language): KeyHint[] {
  const text = reviewText[language];
  const some = (...commands: string[]): KeyHint[] => hintsFor(keys, commands, language);
  const named = (label: string, command: string): KeyHint[] => hintAs(keys, command, label, language);
  const paired = (label: string, first: string, second: string): KeyHint[] =>
    named(label, second).map((hint) => ({ ...hint, keys: `${keyFor(keys, first, language)} ${hint.keys}` }));

  const play = isPlayable(state) ? some('replay-play') : [];
  const steps = paired(text.step, 'replay-previous', 'replay-next');
  const mistake = state.game || state.judgement?.needless.length === 0 ? [] : some('replay-mistake');
  const clicks = state.judgement?.costly.length ? some('replay-clicks') : [];
  const par = state.judgement?.par ? some('replay-par') : [];
  const drill = moveToDrill(state) === undefined ? [] : some('drill');
  const lists = {
    playing: [
      named(text.stop, 'replay-play'),
      paired(text.speed, 'replay-slower', 'replay-faster'),
      steps,
      mistake,
      some('odds'),
    ],
    summary: [play, mistake, par, clicks, steps, some('replay-practice', 'race'), drill],
    last: [
      play,
      steps,
      mistake,
      some('hint', 'odds', 'replay-practice'),
      state.game ? [] : some('replay-summary'),
    ],
    next: [
      steps,
      state.sought === 'costly' ? clicks : mistake,
      some('replay-practice'),
      drill,
      some('hint', 'odds', 'replay-summary'),
      play,
    ],
  };
  const list = lists[state.playingAt === undefined ? state.focus : 'playing'];
  return [
    ...list.flat(),
    ...some('help'),
    ...named(state.game ? text.toGame : commonText[language].back, 'menu'),
  ];
}

/** Moves closer together than a frame are shown at once; the clock shows tenths of a second. */
const FRAME_MS = 16;
const CLOCK_MS = 100;

/** While the replay plays, wakes it for each move and for its clock. Stopped, it sets no timer. */
function usePlayback(state: ReviewState, dispatch: (action: ReviewAction) => void): void {
  const { clock } = useScreenContext();
  const { playingAt } = state;
  const wait = clamp(untilNextMove(state), FRAME_MS, CLOCK_MS);
  useEffect(() => {
    if (playingAt === undefined) return undefined;
    const tick = (): void => dispatch({ type: 'tick', now: clock.now() });
    return clock.after(Math.max(1, Math.ceil(playingAt + wait - clock.now())), tick);
  }, [clock, playingAt, wait, dispatch]);
}

// How the review shares a window. The board comes first, and the timeline grows into the rows that are left.

const TIMELINE_ROWS = [6, 5, 4, 3, 2];
const BARE_ROWS = [3, 2];
const ROOMY_TEXT = 4;

/** The counters and the name of the move, with a gap after each. */
const HEAD_ROWS = 5;

/** The side panel is worth one size of tile, unless that leaves only the smallest. */
export function wantedFor(board: Size, tiles: TileChoice, body: Space): Wanted {
  const wanted = { board, tiles, statusRows: 1 };
  const planFor = (choice: TileChoice): BoardPlan => planBoard({ ...wanted, tiles: choice }, boardRoom(body));
  const { size, isBeside, isTight } = planFor('auto');
  const smaller = TILE_NAMES[Math.max(0, TILE_NAMES.indexOf(size) - 1)];
  return !isBeside && (smaller !== 'small' || isTight) && planFor(smaller).isBeside
    ? { ...wanted, largest: smaller }
    : wanted;
}

/** What the lowest timeline leaves. */
function boardRoom(body: Space): Space {
  return { ...body, rows: body.rows - 1 };
}

/** Whether a comment in a side panel needs the rows of the counters too. */
function isCrowded({ title = '', text }: Comment, panel: Space): boolean {
  return wrap(`${title}\n${text}`, panel.columns).length + HEAD_ROWS + LABEL_ROWS > panel.rows;
}

/** The room of the timeline, given the body of the screen. */
export function timelineRoom(wanted: Wanted, body: Space, hasBars: boolean): Space {
  const planWith = (rows: number): BoardPlan => planBoard(wanted, { ...body, rows: body.rows - rows });
  const least = planWith(1);
  const costsNothing = ({ size, isBeside, capacity, panel }: BoardPlan): boolean =>
    size === least.size &&
    isBeside === least.isBeside &&
    capacity.height === least.capacity.height &&
    panel.rows >= (isBeside ? least.panel.rows : ROOMY_TEXT);
  const { width } = drawnSize(wanted.board, least.capacity, least.size);
  const columns = least.isBeside
    ? width + least.gap + least.panel.columns
    : Math.max(width, least.panel.columns);
  return {
    columns: Math.min(columns, body.columns - 2 * MARGIN),
    rows: (hasBars ? TIMELINE_ROWS : BARE_ROWS).find((rows) => costsNothing(planWith(rows))) ?? 1,
  };
}

const LEAST: Space = { columns: 30, rows: 12 };
const EXITS: Partial<Record<string, Exit>> = {
  menu: 'done',
  'replay-practice': 'retry',
  race: 'race',
  drill: 'drill',
};

export function ReviewScreen(props: ScreenProps<ReviewState, ReviewAction, ReviewData>): ReactElement {
  const { look, space, clock } = useScreenContext();
  const { language } = look;
  const { keys, data } = props;
  const [state, dispatch] = useGame(props, onKey);
  const [tiles, setTiles] = useTiles(data);
  const { shape, recording, help, focus } = state;
  const keyOf = (command: string): string => keyFor(keys, command, language);
  usePlayback(state, dispatch);

  const body = bodyOf(space);
  const wanted = wantedFor(shape, tiles, body);
  const timeline = timelineRoom(wanted, body, hasBars(look, state));
  const { capacity, isBeside, panel } = planBoard(wanted, boardRoom(body));
  const scrolls = capacity.width < shape.width || capacity.height < shape.height;
  useWheel((down) => void (!scrolls && down !== 0 && dispatch({ type: 'step', by: down })));

  function onKey(command = '', key: string): boolean {
    const now = clock.now();
    if (key === 'ctrl+z' && state.playingAt !== undefined) dispatch({ type: 'play', now });
    const action = actionFor(command, state, now);
    const exit = command === 'drill' && moveToDrill(state) === undefined ? undefined : EXITS[command];
    if (action) dispatch(action);
    else if (exit) props.onExit(exit);
    else if (command === 'tiles') setTiles(nextTiles(wanted, boardRoom(body)));
    else return false;
    return true;
  }

  const field = fieldOf(state);
  // Help is about what the player saw, and so hides the mines again.
  const hidesMines = help !== undefined && field.status === 'lost';
  const { cells, decor } = useMemo(
    () => shownField(hidesMines ? { ...field, status: 'playing', exploded: undefined } : field),
    [field, hidesMines],
  );
  const comment = commentOn(state, { language, coordinates: false }, keyOf('hint'));
  const isSummary = focus === 'summary';
  const hidesHead =
    isBeside && comment !== undefined && isCrowded(comment, { ...panel, rows: body.rows - timeline.rows });
  return (
    <Screen
      title={reviewText[language][state.game ? 'parLine' : 'title']}
      details={[data.detail ?? boardName(shape, language), recording.program]}
      aside={recording.player}
      hints={footerOf(state, keys, language)}
      least={LEAST}
    >
      <BoardPanel
        cells={cells}
        decor={{
          ...decor,
          cursor: subjectOf(state)?.move,
          markOf: comment?.marks,
          odds: help?.answer?.odds?.probabilities,
        }}
        focus={cellOf(state)}
        tiles={tiles}
        largest={wanted.largest}
        fitsText
        otherRows={timeline.rows}
        status={() =>
          isSummary ? (
            <SummaryHead state={state} isBeside={isBeside} />
          ) : (
            !hidesHead && <StepHead state={state} isBeside={isBeside} />
          )
        }
      >
        {(slot) =>
          isSummary && !state.lacks ? (
            <Findings state={state} isBeside={isBeside} keyOf={keyOf} dispatch={dispatch} />
          ) : (
            <StepText
              state={state}
              comment={comment}
              namesMove={!hidesHead}
              tiles={slot.tiles}
              isBeside={isBeside}
              onPick={(step) => dispatch({ type: 'goTo', step })}
            />
          )
        }
      </BoardPanel>
      <Timeline state={state} dispatch={dispatch} {...timeline} />
    </Screen>
  );
}
