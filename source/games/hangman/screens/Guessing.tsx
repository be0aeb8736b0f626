import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { Prompt } from '../../../components/Prompt.js';
import { useClick } from '../../../components/input.js';
import { Paragraph, Words } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { withDistinctEnye } from '../../../ui/text/look.js';
import { hangmanText } from '../messages/play.js';
import { type Round, isRight, triesLeft, usedLetters } from '../reducer.js';
import { alphabet } from '../views/alphabet.js';
import type { Row } from '../views/pages.js';
import { inkLines, pipsOf, remarkSentence } from '../views/round.js';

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
        <Row>
          <Words tone="dim">{text.tries}:</Words>
          {` ${triesLeft(round)}  ${pipsOf(round, look)}  `}
          <Words tone="bad">{withDistinctEnye(look, misses.join(' ').toUpperCase())}</Words>
        </Row>
      </Box>
    </>
  );
}
