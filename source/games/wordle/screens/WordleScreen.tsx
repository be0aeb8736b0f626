import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Area } from '../../../components/Area.js';
import { Lines } from '../../../components/Lines.js';
import { Screen, bodyOf } from '../../../components/Screen.js';
import { usePaste } from '../../../components/input.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useAgain } from '../../../components/use-again.js';
import { useEndAnimation } from '../../../components/use-animation.js';
import { useGame } from '../../../components/use-game.js';
import { endExit, isCharacter } from '../../../ui/keys.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { gameHeading } from '../../../ui/text/frame.js';
import { endHints, hintsFor, keyHint } from '../../../ui/text/key-hints.js';
import type { WordleData } from '../flow/series.js';
import { wordleText } from '../messages/play.js';
import { type WordleAction, type WordleState, outcomeOf } from '../reducer.js';
import { LAST_FRAME, gridLines } from '../views/grid.js';
import { LEAST, arrangementFor } from '../views/layout.js';
import { variantName } from '../views/variant.js';
import { Dialogue } from './Dialogue.js';
import { Ending } from './Ending.js';
import { Guessing } from './Guessing.js';

const FRAME_MS = 70;

export function WordleScreen(props: ScreenProps<WordleState, WordleAction, WordleData>): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const [state, dispatch] = useGame(props, onKey);
  const outcome = outcomeOf(state);
  const wasOver = outcomeOf(props.initial) !== undefined;
  const [frame, skip] = useEndAnimation(outcome !== undefined, wasOver, LAST_FRAME, FRAME_MS);
  useAgain(outcome !== undefined, props.onExit);

  usePaste((pasted) => {
    if (!outcome) for (const text of pasted) dispatch({ type: 'type', text });
    return !outcome;
  });

  function onEndKey(key: string): boolean {
    skip();
    if (key === 'ctrl+d') props.onExit('done');
    return key === 'ctrl+d';
  }

  function onKey(command: string | undefined, key: string): boolean {
    if (outcome) return onEndKey(key);
    if (command === 'hint') dispatch({ type: 'hint' });
    else if (command !== undefined && !endExit(command)) return false;
    else if (key === 'enter') dispatch({ type: 'guess', text: state.draft });
    else if (key === 'backspace' || key === 'delete') dispatch({ type: 'erase' });
    else if (key === 'ctrl+u' || key === 'ctrl+w') dispatch({ type: 'clear' });
    else if (isCharacter(key)) dispatch({ type: 'type', text: key });
    else return false;
    return true;
  }

  const { tile, panel, gap, text } = arrangementFor(look, bodyOf(space));
  const variant = variantName(`${state.puzzle.rules}/${state.source.language}`, language);
  const ending = outcome && <Ending state={state} outcome={outcome} data={props.data} />;
  const hints = outcome
    ? endHints(props.keys, ['end-review', 'end-share'], language)
    : [
        keyHint('enter', wordleText[language].submit, language),
        ...hintsFor(props.keys, ['hint', 'help', 'menu'], language),
      ];
  return (
    <Screen {...gameHeading(props, [variant], language)} hints={hints} least={LEAST}>
      <Box columnGap={gap} alignItems="center">
        <Lines lines={gridLines(look, state, tile, frame)} />
        {panel && (
          <Area {...panel} justifyContent="center">
            {ending ?? <Guessing state={state} />}
          </Area>
        )}
      </Box>
      <Area {...text} alignItems="center">
        {outcome ? !panel && ending : <Dialogue state={state} showsClue={!panel} />}
      </Area>
    </Screen>
  );
}
