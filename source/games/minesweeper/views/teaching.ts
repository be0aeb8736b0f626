/** What the coach has to say in a game, and the one door to the explanations and their marks. */
import type { Language } from '../../../core/language.js';
import { teachingText } from '../messages/teaching.js';
import { type Teaching, linksLeft } from '../mines/reducer/teaching-state.js';
import type { Conflict } from '../solver/solve.js';
import { type Explanation, explainAnswer, explainHint, explanation } from './explanations.js';
import type { Wording } from './links.js';

export {
  type Explanation,
  explainAnswer,
  explainHint,
  explainStep,
  percent,
  sentenceOf,
  wholePercent,
} from './explanations.js';
export { type Wording, cellName } from './links.js';
export { MARK_SIGNS, type Mark, type MarkOf, marksOf } from './marks.js';
export { explainVerdict, lossSentence, verdictSentence } from './verdicts.js';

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

/** `why` is the whole of it. */
/** Why no board could give a position. */
export function conflictSentence(conflict: Conflict, mineCount: number, language: Language): string {
  const text = teachingText[language];
  return conflict.key === 'number'
    ? text.conflictNumber(conflict.value, conflict.at.row + 1, conflict.at.column + 1)
    : text.conflictCount(mineCount);
}
