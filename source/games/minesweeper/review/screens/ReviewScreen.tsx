import { type ReactElement, useMemo } from 'react';
import { Screen, bodyOf } from '../../../../components/Screen.js';
import { useWheel } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useGame } from '../../../../components/use-game.js';
import type { Exit, ScreenProps } from '../../../../ui/playable.js';
import { keyFor } from '../../../../ui/text/key-hints.js';
import type { Space } from '../../../../world/world.js';
import { BoardPanel } from '../../board/screens/BoardPanel.js';
import { useTiles } from '../../board/screens/use-tiles.js';
import { nextTiles, planBoard } from '../../board/tiles/plan.js';
import { shownField } from '../../board/tiles/skin.js';
import { JUMP_COMMANDS, actionFor } from '../keys.js';
import { reviewText } from '../messages/review.js';
import type { ReviewData } from '../offers.js';
import type { ReviewAction } from '../reducer/reducer.js';
import { type ReviewState, cellOf, fieldOf, moveToDrill, subjectOf } from '../reducer/state.js';
import { boardName, commentOn } from '../views/comment.js';
import { hasBars } from '../views/pace.js';
import { boardRoom, isCrowded, timelineRoom, wantedFor } from '../views/plan.js';
import { Findings } from './Findings.js';
import { StepHead, StepText } from './Step.js';
import { SummaryHead } from './SummaryHead.js';
import { Timeline } from './Timeline.js';
import { footerOf } from './footer.js';
import { usePlayback } from './use-playback.js';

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
      title={reviewText[language].title}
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
            <Findings
              state={state}
              isBeside={isBeside}
              jumpKey={(moment) => keyOf(JUMP_COMMANDS[moment])}
              dispatch={dispatch}
            />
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
