import type { ReactElement } from 'react';
import { Paragraph } from '../../../components/prose.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { type Tone, withDistinctEnye } from '../../../ui/text/look.js';
import { WORD_LENGTH } from '../engine/rules.js';
import { wordleText } from '../messages/play.js';
import { transcriptText } from '../messages/transcript.js';
import type { WordleState } from '../reducer.js';
import { clueSentences, refusalSentence, tipSentence } from '../views/sentences.js';

type Props = { readonly state: WordleState; readonly showsClue: boolean };

/** The sentences under the grid: whose try it is, and a refusal or the advice. */
export function Dialogue({ state, showsClue }: Props): ReactElement {
  const { look, space } = useScreenContext();
  const { language } = look;
  const text = wordleText[language];
  const attempt = state.moves.length + 1;
  const isClassic = state.puzzle.rules === 'classic';
  const invitation = attempt === 1 && !isClassic ? text.invitation : undefined;
  const remarks: [Tone, string | undefined][] = [
    ['warn', refusalSentence(state, language)],
    ['accent', tipSentence(state, language)],
    ['strong', showsClue ? clueSentences(state, language).at(0) : undefined],
    ['dim', invitation],
  ];
  const [tone, remark] = remarks.find(([, sentence]) => sentence) ?? [];
  // The classic rules take more than the tiles can show. Padded, it stays put while a word is typed.
  const prompt = transcriptText[language].prompt(attempt) + state.draft.padEnd(WORD_LENGTH);
  return (
    <>
      <Paragraph tone={isClassic ? 'plain' : 'dim'} width={space.columns} isCentered>
        {isClassic ? withDistinctEnye(look, prompt) : text.turn(attempt)}
      </Paragraph>
      <Paragraph tone={tone} width={space.columns} isCentered>
        {remark && withDistinctEnye(look, remark)}
      </Paragraph>
    </>
  );
}
