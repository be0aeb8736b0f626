import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { Area } from '../../../components/Area.js';
import { Lines } from '../../../components/Lines.js';
import { ResultBanner } from '../../../components/ResultBanner.js';
import { Screen, bodyOf } from '../../../components/Screen.js';
import { Paragraph } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useEndAnimation } from '../../../components/use-animation.js';
import { useGame } from '../../../components/use-game.js';
import { fold } from '../../../core/text.js';
import { endExit, isCharacter } from '../../../ui/keys.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { gameHeading } from '../../../ui/text/frame.js';
import { hintsFor, promptHints } from '../../../ui/text/key-hints.js';
import { withDistinctEnye } from '../../../ui/text/look.js';
import type { RoundData } from '../data.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanText } from '../messages/play.js';
import { type Round, type RoundAction, isListSource, outcomeOf, writtenOf } from '../reducer.js';
import { LAST_FRAME } from '../views/gallows.js';
import { SIDE_GAP, pictureOf } from '../views/stage.js';
import { Guessing } from './Guessing.js';
import { Panel } from './Panel.js';
import { hintsAtEnd } from './hints.js';

const FRAME_MS = 130;
const LEAST_COLUMNS = 50;
/** The heading, the panel and the footer. */
const FRAME_ROWS = 3;

export function HangmanScreen(props: ScreenProps<Round, RoundAction, RoundData>): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const { data, keys, onExit } = props;
  const text = hangmanText[language];
  const [round, dispatch] = useGame(props, onKey);
  const [isSolving, setSolving] = useState(false);
  const outcome = outcomeOf(round);
  const wasOver = outcomeOf(props.initial) !== undefined;
  const [frame, skip] = useEndAnimation(outcome !== undefined, wasOver, LAST_FRAME, FRAME_MS);

  function guess(typed: string): void {
    setSolving(false);
    // An accent that arrives after its letter is no guess of its own.
    if (fold(typed.trim()) !== '') dispatch({ type: 'guess', text: typed, language });
  }

  function onEndKey(command: string | undefined, key: string): boolean {
    skip();
    if (key === 'enter' || key === '1') onExit('again');
    else if (command === 'menu' || key === '2') onExit('done');
    else return false;
    return true;
  }

  function onKey(command: string | undefined, key: string): boolean {
    if (outcome) return onEndKey(command, key);
    if (isSolving) {
      if (key === 'escape') setSolving(false);
      else if (command === 'hint') dispatch({ type: 'hint' });
      return key === 'escape';
    }
    if (command === 'hangman-word') setSolving(true);
    else if (command === 'hint') dispatch({ type: 'hint' });
    else if ((command === undefined || endExit(command)) && isCharacter(key)) guess(key);
    else return false;
    return true;
  }

  const body = bodyOf(space);
  const stageSpace = { columns: Math.max(LEAST_COLUMNS, space.columns), rows: space.rows - FRAME_ROWS };
  const { clue, word, gallows, side } = pictureOf(round, look, stageSpace, frame);
  const least = { columns: LEAST_COLUMNS, rows: FRAME_ROWS + clue.length + word.length + gallows.length };
  const { source, rules } = round.puzzle;
  const isListed = isListSource(source);
  const way =
    isListed || source === 'two-players'
      ? hangmanLabels.sources[isListed ? 'list' : 'two-players']
      : hangmanLabels.rules[rules];
  const turn = data.turn && `${text.round} ${text.outOf(data.turn.round, data.turn.rounds)}`;
  const heading = gameHeading(props, [turn, way[language]], language);
  const hints = outcome
    ? hintsAtEnd(keys, data, language)
    : isSolving
      ? promptHints(language).toSpliced(1, 0, ...hintsFor(keys, ['help'], language))
      : hintsFor(keys, ['hangman-word', 'hint', 'mute', 'help', 'menu'], language);
  return (
    <Screen {...heading} hints={hints} least={least}>
      <Box flexDirection="column" alignItems="center" height={body.rows}>
        <Box flexGrow={2} />
        <Lines lines={clue} />
        <Lines lines={word} />
        <Box flexGrow={3} minHeight={space.rows > least.rows ? 1 : 0} />
        <Box gap={SIDE_GAP} flexShrink={0}>
          <Lines lines={gallows} />
          <Area {...side} justifyContent="center">
            {outcome ? (
              <>
                <ResultBanner
                  outcome={outcome}
                  message={withDistinctEnye(look, text[outcome](writtenOf(round.puzzle)))}
                />
                <Paragraph tone="dim" width={side.columns}>
                  {data.isRepeat && text.alreadyPlayed}
                </Paragraph>
              </>
            ) : (
              <Guessing round={round} isSolving={isSolving} onGuess={guess} />
            )}
          </Area>
        </Box>
        <Box flexGrow={2} />
        <Box marginBottom={space.rows > least.rows + 2 ? 1 : 0} flexShrink={0}>
          <Panel round={round} nick={props.nick} />
        </Box>
      </Box>
    </Screen>
  );
}
