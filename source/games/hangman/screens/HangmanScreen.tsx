import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Prompt } from '../../../components/Prompt.js';
import { Screen } from '../../../components/Screen.js';
import { useClick } from '../../../components/input.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { useAnimation } from '../../../components/use-animation.js';
import { useGame } from '../../../components/use-game.js';
import { clamp } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import { textWidth } from '../../../core/width.js';
import { endExit, isCharacter } from '../../../ui/keys.js';
import type { ScreenProps } from '../../../ui/playable.js';
import { hintAt, hintsFor, keyHint, promptHints } from '../../../ui/text/key-hints.js';
import { center, marginFor } from '../../../ui/text/layout.js';
import { tint } from '../../../ui/text/look.js';
import { triesOf } from '../engine/rules.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import { hangmanText } from '../messages/play.js';
import { type Round, type RoundAction, outcomeOf } from '../reducer.js';
import { alphabet } from '../views/alphabet.js';
import { GALLOWS_HEIGHT, LAST_FRAME, endingGallows } from '../views/gallows.js';
import {
  clueLine,
  currentGallows,
  endSentence,
  inkLines,
  remarkSentence,
  sentenceLines,
  stageLines,
  wordLines,
} from '../views/round.js';

const LEAST_COLUMNS = 48;
/** All but the word: heading, gallows, clue, two of message, two of letters, prompt, news and footer. */
const FIXED_ROWS = GALLOWS_HEIGHT + 9;

export function HangmanScreen(props: ScreenProps<Round, RoundAction>): ReactElement {
  const { look, room, press } = useScreenContext();
  const { language } = look;
  const { columns } = room;
  const text = hangmanText[language];
  const [round, dispatch] = useGame(props, onKey);
  const [isSolving, setSolving] = useState(false);
  const outcome = outcomeOf(round);
  // Back from the help or the menu, an ending is not played again.
  const isAnimated = look.animations && !outcomeOf(props.initial);
  const [frame, skip] = useAnimation(isAnimated && outcome !== undefined, LAST_FRAME);

  function guess(typed: string): void {
    setSolving(false);
    // An accent that arrives after its letter is no guess of its own.
    if (fold(typed.trim()) !== '') dispatch({ type: 'guess', text: typed, language });
  }

  function onKey(command: string | undefined, key: string): boolean {
    if (outcome) {
      if (endExit(command)) return false;
      const isPlaying = isAnimated && frame < LAST_FRAME;
      skip();
      if (key === '1' || key === '2') props.onExit(key === '1' ? 'again' : 'done');
      return isPlaying;
    }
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

  const letters = alphabet(round, look, columns);
  const lettersRef = useClick(letters.letterAt, (letter) => (outcome ? skip() : guess(letter)));
  const choices = [keyHint('1', text.again, language), keyHint('2', text.leave, language)];
  const choiceText = choices.map(({ keys, label }) => `${keys} ${label}`).join('   ');
  const choiceLine = center(choiceText, columns);
  const choicesRef = useClick(
    (x) => hintAt(choices, x - marginFor(textWidth(choiceText), columns))?.key,
    press,
  );

  const word = wordLines(round, look, columns - 2, true);
  const least = { columns: LEAST_COLUMNS, rows: FIXED_ROWS + word.length };
  const spare = room.rows - least.rows;
  const gap = (rank: number): string[] => (spare >= rank ? [''] : []);
  const centered = (lines: readonly string[]): string[] =>
    inkLines(look, lines).map((line) => center(line, columns));
  const drawing = outcome
    ? endingGallows(look, outcome, triesOf(round.puzzle), isAnimated ? frame : LAST_FRAME)
    : currentGallows(round, look);
  const sentence = endSentence(round, language) ??
    remarkSentence(round, language) ?? { text: text.invitation, tone: 'dim' };
  const { source, rules } = round.puzzle;
  const way =
    source === 'two-players' ? hangmanPagesText[language].twoPlayers : hangmanLabels.rules[rules][language];
  // A notice may lie over the choices, so the footer has them too.
  const hints = outcome
    ? [...choices, ...hintsFor(props.keys, ['end-again', 'mute', 'help', 'menu'], language)]
    : isSolving
      ? promptHints(language)
      : hintsFor(props.keys, ['hangman-word', 'hint', 'mute', 'help', 'menu'], language);
  return (
    <Screen title={hangmanLabels.title[language]} aside={tint(look, 'dim', way)} hints={hints} least={least}>
      <Lines lines={[]} height={clamp((spare - 3) >> 1, 0, 12)} />
      <Lines
        height={GALLOWS_HEIGHT}
        lines={inkLines(look, stageLines(round, look, drawing, columns, props.nick ?? null))}
      />
      <Lines lines={centered([...gap(1), clueLine(round, look), ...gap(4), ...word, ...gap(2)])} />
      <Lines height={2} lines={centered(sentenceLines(sentence, look, columns))} />
      <Lines ref={lettersRef} lines={inkLines(look, letters.lines)} />
      <Lines lines={gap(3)} />
      {outcome && <Lines ref={choicesRef} lines={[tint(look, 'title', choiceLine)]} />}
      {isSolving && (
        <Box marginLeft={marginFor(56, columns)} flexShrink={0}>
          <Prompt label={text.wholeWord} onSubmit={guess} />
        </Box>
      )}
    </Screen>
  );
}
