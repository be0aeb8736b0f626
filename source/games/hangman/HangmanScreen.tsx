/** Ahorcado on the screen. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { contestText } from '../../arcade/messages/contest.js';
import { Lines } from '../../components/Lines.js';
import { Prompt } from '../../components/Prompt.js';
import { ResultBanner } from '../../components/ResultBanner.js';
import { Area, Screen, bodyOf } from '../../components/Screen.js';
import { useClick } from '../../components/input.js';
import { Paragraph, TextRow, Words } from '../../components/prose.js';
import { useScreenContext } from '../../components/screen-context.js';
import { useGame } from '../../components/use-game.js';
import { useEndAnimation } from '../../components/use-time.js';
import type { Language } from '../../core/language.js';
import { fold } from '../../core/text.js';
import { type KeyTable, endExit, isCharacter } from '../../ui/keys.js';
import { commonText } from '../../ui/messages/common.js';
import type { ScreenProps } from '../../ui/playable.js';
import { gameHeading } from '../../ui/text/frame.js';
import { type KeyHint, endHints, hintsFor, promptHints } from '../../ui/text/key-hints.js';
import { withDistinctEnye } from '../../ui/text/look.js';
import type { RoundData } from './data.js';
import { hangmanLabels } from './messages/entry.js';
import { hangmanText } from './messages/play.js';
import {
  type Round,
  type RoundAction,
  isListSource,
  isRight,
  outcomeOf,
  pointsSoFar,
  triesLeft,
  usedLetters,
  writtenOf,
} from './reducer.js';
import { alphabet } from './views/alphabet.js';
import { LAST_FRAME } from './views/gallows.js';
import { inkLines, levelName, pipsOf, remarkSentence } from './views/round.js';
import { SIDE_GAP, pictureOf } from './views/stage.js';

/** The footer after a round. Enter leads on, and Esc to the ranking. */
function hintsAtEnd(
  keys: KeyTable,
  { turn, next, isClass, isInRoom }: RoundData,
  language: Language,
): KeyHint[] {
  const text = hangmanText[language];
  const [again, ...rest] = endHints(keys, ['end-review', 'end-share'], language);
  const [menu] = hintsFor(keys, ['menu'], language);
  if (isInRoom) return [{ ...again, label: contestText[language].goOn }, ...rest];
  const isLast = turn !== undefined && turn.round === turn.rounds;
  const afterLast = isClass ? contestText[language].goOn : text.toRanking;
  const label = next ?? (isLast ? afterLast : turn ? text.nextRound : again.label);
  const leave = isClass ? text.endTurn : text.finish;
  return [
    { ...again, label },
    ...rest.map((hint) => (hint.key === menu?.key ? { ...hint, label: leave } : hint)),
  ];
}

type Props = { readonly round: Round; readonly nick?: string };

/** The level, the player and the points, in one row. A long name gives way. */
function Panel({ round, nick }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = hangmanText[language];
  const facts = [
    [text.level, levelName(round.puzzle, language)],
    [text.player, nick ?? commonText[language].guest],
    [text.points, `${pointsSoFar(round)}`],
  ];
  return (
    <Box width={space.columns} justifyContent="center" gap={space.columns < 64 ? 2 : 5} flexShrink={0}>
      {facts.map(([label, value]) => (
        <Box key={label} height={1} flexShrink={label === text.player ? 1 : 0}>
          <Words>
            <Words tone="dim">{label}:</Words> <Words tone="strong">{value}</Words>
          </Words>
        </Box>
      ))}
    </Box>
  );
}

type GuessingProps = {
  readonly round: Round;
  readonly isSolving: boolean;
  readonly onGuess: (text: string) => void;
};

const NEWS_ROWS = 2;

/** Beside the gallows while a round goes on: the news or the prompt, the letters, and the tries left. */
export function Guessing({ round, isSolving, onGuess }: GuessingProps): ReactElement {
  const { look, space } = useScreenContext();
  const text = hangmanText[look.language];
  const letters = alphabet(round, look, { ...space, rows: space.rows - NEWS_ROWS - 2 });
  const lettersRef = useClick(letters.letterAt, onGuess);
  const sentence = remarkSentence(round, look.language) ?? { text: text.invitation, tone: 'dim' };
  const misses = usedLetters(round).filter((letter) => !isRight(round.puzzle, letter));

  return (
    <>
      <Box height={NEWS_ROWS} width={space.columns} flexShrink={0} overflowY="hidden">
        {isSolving ? (
          <Prompt label={text.wholeWord} onSubmit={onGuess} />
        ) : (
          <Paragraph tone={sentence.tone} width={space.columns}>
            {withDistinctEnye(look, sentence.text)}
          </Paragraph>
        )}
      </Box>
      <Lines ref={lettersRef} lines={inkLines(look, letters.lines)} />
      <Box marginTop={1}>
        <TextRow>
          <Words tone="dim">{text.tries}:</Words>
          {` ${triesLeft(round)}  ${pipsOf(round, look)}  `}
          <Words tone="bad">{withDistinctEnye(look, misses.join(' ').toUpperCase())}</Words>
        </TextRow>
      </Box>
    </>
  );
}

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
  const { source, rules } = round.puzzle;
  const isListed = isListSource(source);
  const pupil = (data.isClass || isListed) && !data.isInRoom ? (props.nick ?? '') : undefined;
  const { clue, word, caption, gallows, side } = pictureOf(round, look, stageSpace, frame, pupil);
  const rows = FRAME_ROWS + caption.length + clue.length + word.length + gallows.length;
  const least = { columns: LEAST_COLUMNS, rows };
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
        <Lines lines={caption} />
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
