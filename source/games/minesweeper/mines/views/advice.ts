/** What the coach has to say in a game. */
import { teachingText } from '../../explain/messages/teaching.js';
import { linksLeft } from '../../explain/patterns/step.js';
import {
  type Explanation,
  explainAnswer,
  explainHint,
  explanation,
} from '../../explain/views/explanations.js';
import type { Wording } from '../../explain/views/links.js';
import type { Teaching } from '../reducer/state.js';

/** `next` is what the `action` that asked for it does if it comes again. */
export type Advice = Explanation & {
  readonly action: 'hint' | 'explain' | 'anySafe';
  readonly next?: 'why' | 'more' | 'play';
};

export function isThinking({ hint, question }: Teaching): boolean {
  return hint?.step === 'asked' || (question !== undefined && question.answer === undefined);
}

export function adviceOf({ hint, question }: Teaching, wording: Wording): Advice | undefined {
  if (hint?.step === 'where')
    return { ...explainHint(hint.hint, 'where', wording), action: 'hint', next: 'why' };
  if (hint?.step === 'why') {
    const next = linksLeft(hint.hint, hint.link) ? 'more' : 'play';
    return { ...explainHint(hint.hint, hint.link, wording), action: 'hint', next };
  }
  if (question?.answer === undefined) return undefined;
  if (question.about === 'anySafe') {
    const { title, text } = teachingText[wording.language].anySafe[question.answer];
    return { ...explanation(title, [text], [], wording.language), action: 'anySafe' };
  }
  const { answer, link } = question;
  const next = 'step' in answer && linksLeft(answer.step, link) ? 'more' : undefined;
  return { ...explainAnswer(answer, link, wording), action: 'explain', next };
}
