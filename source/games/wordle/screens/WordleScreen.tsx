import { Box } from 'ink';
import { type ReactElement, useEffect } from 'react';
import { matchText } from '../../../arcade/messages/match.js';
import { Lines } from '../../../components/Lines.js';
import { Screen } from '../../../components/Screen.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useGame } from '../../../components/use-game.js';
import { fold } from '../../../core/text.js';
import { endExit, isCharacter } from '../../../ui/keys.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { hintsFor, keyHint } from '../../../ui/text/key-hints.js';
import { tint } from '../../../ui/text/look.js';
import { rowsOf } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';
import { parseAgain, wordleText } from '../messages/play.js';
import { type WordleAction, type WordleState, endingOf, matchOf } from '../reducer.js';
import type { Series } from '../series.js';
import { progressOf } from '../stored.js';
import { LEAST, layoutFor } from '../views/layout.js';
import { gridRows } from '../views/tiles.js';
import { variantName } from '../views/variant.js';
import { Dialogue } from './Dialogue.js';
import { Chart, Keyboard } from './Panel.js';

type Props = ScreenProps<WordleState, WordleAction, Series>;

export function WordleScreen(props: Props): ReactElement {
  const series = props.data;
  const { look, room } = useScreenContext();
  const { language } = look;
  const [state, dispatch] = useGame(props, onKey);
  const isOver = endingOf(state) !== undefined;

  // By now `useGame` has had the result stored, so the record includes it.
  useEffect(() => {
    if (isOver) dispatch({ type: 'record', record: series.record() });
  }, [isOver, dispatch, series]);

  function submit(): void {
    if (!isOver) return dispatch({ type: 'guess', text: state.draft });
    const again = parseAgain(state.draft, language);
    if (again === undefined) dispatch({ type: 'unclear-answer' });
    else props.onExit(again ? 'again' : 'done');
  }

  function onKey(command: string | undefined, key: string): boolean {
    if (command === 'hint') dispatch({ type: 'hint' });
    else if (command !== undefined && (isOver || !endExit(command))) return false;
    else if (key === 'enter') submit();
    else if (key === 'backspace' || key === 'delete') dispatch({ type: 'erase' });
    else if (key === 'ctrl+u') dispatch({ type: 'clear' });
    else if (key === 'ctrl+d' && isOver) props.onExit('done');
    else if (isCharacter(key)) dispatch({ type: 'type', text: key });
    else return false;
    return true;
  }

  const layout = layoutFor(room);
  const { isLarge, isAiry, hasPanel, top, left, gap, height } = layout;
  const rows = gridRows(look, rowsOf(matchOf(state)), isOver ? undefined : fold(state.draft), isLarge);
  const grid = isLarge || !isAiry ? rows.flat() : rows.flatMap((row) => ['', ...row]);
  const Panel = isOver ? Chart : Keyboard;
  const hints = [
    ...(isOver ? [] : [keyHint('enter', wordleText[language].submit, language)]),
    ...hintsFor(
      props.keys,
      [...(isOver ? ['end-again', 'end-review', 'end-share'] : ['hint']), 'help', 'menu'],
      language,
    ),
  ];
  const title = [
    wordleLabels.title[language],
    variantName(progressOf(state).variant, language),
    state.day && matchText[language].daily,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <Screen title={title} aside={tint(look, 'dim', props.nick ?? '')} hints={hints} least={LEAST}>
      <Box marginTop={top} marginLeft={left} height={height} columnGap={gap} flexShrink={0}>
        <Lines lines={grid} />
        {hasPanel && (
          <Box marginTop={isLarge ? 4 : Number(isAiry)} flexShrink={0}>
            <Panel state={state} layout={layout} />
          </Box>
        )}
      </Box>
      <Dialogue state={state} height={room.rows - 2 - top - height} />
    </Screen>
  );
}
