/** What there is to say of a step: of its move, or the hint that was asked for. */
import { duration } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { commonText } from '../../../../ui/messages/common.js';
import type { Tone } from '../../../../ui/text/look.js';
import { partName } from '../../board/views/variant.js';
import type { Shape } from '../../buscaminas.js';
import { type Explanation, explainHint, explanation } from '../../explain/views/explanations.js';
import { type Wording, cellName } from '../../explain/views/links.js';
import { marksOf } from '../../explain/views/marks.js';
import { explainVerdict } from '../../explain/views/verdicts.js';
import { sizeName } from '../../formats/stored.js';
import { reviewText } from '../messages.js';
import { type ReviewState, type Subject, isAtSafeStart, lastStep, subjectOf } from '../reducer/state.js';

export type Comment = Partial<Explanation> & { readonly text: string; readonly tone: Tone };

export const VERDICT_TONES = { certain: 'good', forced: 'warn', needless: 'bad' } as const;

export function boardName(shape: Shape, language: Language): string {
  return partName(sizeName(shape), language);
}

export function stepTitle(state: ReviewState, language: Language): string {
  return commonText[language].stepOf((subjectOf(state)?.index ?? -1) + 1, lastStep(state));
}

/** Such as `Open (3,4)`. */
export function moveName({ recording, unflags }: ReviewState, index: number, language: Language): string {
  const move = recording.moves[index];
  return `${reviewText[language].moves[unflags.has(index) ? 'unflag' : move.kind]} ${cellName(move)}`;
}

export function pauseSentence({ judged }: Subject, language: Language): string | undefined {
  return judged?.isSlow ? reviewText[language].slow(duration(Number(judged.pauseMs), language)) : undefined;
}

/** Why a move was not certain. */
export function verdictComment(state: ReviewState, index: number, wording: Wording): Comment | undefined {
  const { moves, outcome } = state.judgement ?? {};
  const verdict = moves?.[index].details;
  if (!verdict || verdict.kind === 'certain') return undefined;
  const isFatal = outcome === 'lost' && index === moves.length - 1;
  return { ...explainVerdict(verdict, wording, isFatal), tone: VERDICT_TONES[verdict.kind] };
}

/** The clicks that a move lost, if it lost any. */
export function clicksComment(state: ReviewState, index: number, language: Language): Comment | undefined {
  const text = reviewText[language];
  const lost = state.judgement?.lostClicks.get(index);
  if (!lost) return undefined;
  if (lost.kind === 'flag') {
    const cell = cellName(state.recording.moves[index]);
    return { title: text.idleFlag, text: text.idleFlagCost(cell, lost.clicks > 1), tone: 'title' };
  }
  const { value, at, opened, toFlag, clicks } = lost;
  const said = text.missedChordCost(value, cellName(at), opened.length, toFlag.length, clicks);
  const lit = [
    ['safe', opened],
    ['mine', toFlag],
    ['number', [at]],
  ] as const;
  return { ...explanation(text.missedChord, [said], lit, language), tone: 'title' };
}

/** Before the par line's first click, what it is. */
export function parComment(state: ReviewState, language: Language): Comment | undefined {
  const text = reviewText[language];
  if (!state.game || state.step > 0) return undefined;
  return { title: text.parIn(lastStep(state)), text: text.parKnows, tone: 'title' };
}

/** The hint; or, for it and for the odds, why there is none to show. */
export function helpComment(state: ReviewState, wording: Wording): Comment | undefined {
  const { help, recording } = state;
  const text = reviewText[wording.language];
  if (!help) return undefined;
  if (help.answer?.hint) return { ...explainHint(help.answer.hint, 'whole', wording), tone: 'title' };
  if (help.answer?.odds) return undefined;
  if (help.request) return { text: commonText[wording.language].thinking, tone: 'dim' };
  if (!isAtSafeStart(state)) return { text: text.nothingLeft, tone: 'plain' };
  const start = recording.safeStart === 'marked' ? recording.layout.start : undefined;
  return start
    ? { text: text.markedIsSafe(cellName(start)), marks: marksOf([['safe', [start]]]), tone: 'plain' }
    : { text: text.anyIsSafe, tone: 'plain' };
}

/** The most pressing thing to say on the screen. */
export function commentOn(state: ReviewState, wording: Wording, hintKey: string): Comment | undefined {
  const { language } = wording;
  const text = reviewText[language];
  if (state.lacks) return { text: text.lacks[state.lacks], tone: 'plain' };
  if (state.help) return helpComment(state, wording);
  const subject = subjectOf(state);
  // While it plays there is no time to read, and the timeline has the signs.
  if (state.playingAt !== undefined) return undefined;
  if (!subject) return parComment(state, language);
  const { index, judged } = subject;
  if (state.sought === 'costly') return clicksComment(state, index, language);
  const reason = verdictComment(state, index, wording);
  if (reason || state.focus !== 'next' || !judged?.isSlow) return reason;
  return {
    title: text.slowTitle(duration(Number(judged.pauseMs), language)),
    text: text.askHint(hintKey),
    tone: 'title',
  };
}

/** What little there is to say of any other move, where no list of moves shows it. */
export function asideOn(state: ReviewState, language: Language): Comment | undefined {
  const subject = state.playingAt === undefined ? subjectOf(state) : undefined;
  const lost = subject && clicksComment(state, subject.index, language);
  if (lost) return { title: lost.title, text: lost.text, tone: lost.tone };
  const title = subject?.judged?.verdict ? reviewText[language].certain : undefined;
  const text = subject && pauseSentence(subject, language);
  return title || text ? { title, text: text ?? '', tone: 'good' } : undefined;
}
