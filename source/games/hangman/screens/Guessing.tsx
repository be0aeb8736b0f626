import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Prompt } from '../../../components/Prompt.js';
import { useClick } from '../../../components/input.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { tint } from '../../../ui/text/look.js';
import { hangmanText } from '../messages/play.js';
import { type Round, isRight, triesLeft, usedLetters } from '../reducer.js';
import { alphabet } from '../views/alphabet.js';
import { inkLines, pipsOf, remarkSentence, sentenceLines } from '../views/round.js';

type Props = { readonly round: Round; readonly isSolving: boolean; readonly onGuess: (text: string) => void };

const NEWS_ROWS = 2;

/** Beside the gallows while a round goes on: the news or the prompt, the letters, and the tries left. */
export function Guessing({ round, isSolving, onGuess }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const text = hangmanText[look.language];
  const letters = alphabet(round, look, { ...space, rows: space.rows - NEWS_ROWS - 2 });
  const lettersRef = useClick(letters.letterAt, onGuess);
  const sentence = remarkSentence(round, look.language) ?? { text: text.invitation, tone: 'dim' };
  const misses = usedLetters(round).filter((letter) => !isRight(round.puzzle, letter));
  const tries = `${tint(look, 'dim', `${text.tries}:`)} ${triesLeft(round)}  ${pipsOf(round, look)}`;
  return (
    <>
      <Box height={NEWS_ROWS} width={space.columns} flexShrink={0} overflowY="hidden">
        {isSolving ? (
          <Prompt label={text.wholeWord} onSubmit={onGuess} />
        ) : (
          <Lines lines={inkLines(look, sentenceLines(sentence, look, space.columns))} />
        )}
      </Box>
      <Lines ref={lettersRef} lines={inkLines(look, letters.lines)} />
      <Box marginTop={1}>
        <Lines lines={inkLines(look, [`${tries}  ${tint(look, 'bad', misses.join(' ').toUpperCase())}`])} />
      </Box>
    </>
  );
}
