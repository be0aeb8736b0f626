import type { ReactElement } from 'react';
import { Lines } from '../../../components/Lines.js';
import { useScreenContext } from '../../../components/screen-context.js';
import { textWidth } from '../../../core/width.js';
import { centeredLines, marginFor, wrap } from '../../../ui/text/layout.js';
import { type Tone, paint, withDistinctEnye } from '../../../ui/text/look.js';
import { WORD_LENGTH } from '../engine/rules.js';
import { type WordleState, endingOf } from '../reducer.js';
import { question, refusalSentence, resultSentence, tipSentence } from '../views/sentences.js';

type Props = { readonly state: WordleState; readonly height: number };

/** The sentences under the grid: the result, the question with what is typed, and a refusal or the advice. */
export function Dialogue({ state, height }: Props): ReactElement {
  const { look, room } = useScreenContext();
  const { language } = look;
  const ending = endingOf(state);

  function say(tone: Tone, sentence: string | undefined): string[] {
    return centeredLines(look, tone, sentence && withDistinctEnye(look, sentence), room.columns);
  }

  const asked = question(state, language);
  const typed = state.draft + paint(look, { inverse: true }, ' ');
  // Centred as if a word were there already, so that it stays put while one is typed.
  const margin = marginFor(textWidth(asked) + WORD_LENGTH, room.columns);
  const prompt = margin > 2 ? [' '.repeat(margin) + asked + typed] : wrap(asked + state.draft, room.columns);
  const lines = [
    ...(ending ? say(ending.outcome === 'won' ? 'good' : 'bad', resultSentence(state, language)) : []),
    ...prompt,
    ...(state.refusal
      ? say('warn', refusalSentence(state, language))
      : say('accent', tipSentence(state, language))),
  ];
  return <Lines lines={lines} height={height} />;
}
