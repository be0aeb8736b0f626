/** What a review opens on, in pieces that each front end lays out in its own way. */
import { duration, withPlainSpaces } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { sum } from '../../../../core/lists.js';
import type { Tone } from '../../../../ui/text/look.js';
import { playText } from '../../board/messages.js';
import { gameFigures } from '../../board/views/figures.js';
import { clickTotal } from '../../engine/buttons.js';
import type { Recording } from '../../engine/recording.js';
import type { JudgedMove, Judgement } from '../../explain/judge/weigh.js';
import { teachingText } from '../../explain/messages/teaching.js';
import { missedStep } from '../../explain/verdict.js';
import { patternTitle } from '../../explain/views/explanations.js';
import { riskText } from '../../explain/views/percent.js';
import type { Appraisal } from '../judge/appraise.js';
import { reviewText } from '../messages.js';
import type { Moment, ReviewState } from '../reducer/state.js';
import { moveName } from './comment.js';

/** One thing that the review found. `moment` is its mark on the timeline, and `moves` are where it happened. */
export type Finding = {
  readonly text: string;
  readonly detail?: string;
  /** Its detail is left out of a screen that has little room. */
  readonly isMinor?: boolean;
  readonly isClean?: boolean;
  readonly moment?: Moment;
  /** It leads to the par line. */
  readonly isPar?: boolean;
  readonly moves: readonly number[];
};

const MOVES_NAMED = 8;

export const OUTCOME_TONES: Record<Judgement['outcome'], Tone> = {
  won: 'good',
  lost: 'bad',
  unfinished: 'strong',
};

export function headline({ timeMs }: Recording, outcome: Judgement['outcome'], language: Language): string {
  const text = reviewText[language];
  if (timeMs === 0) return text.outcomes[outcome];
  const time = duration(timeMs, language);
  return outcome === 'unfinished'
    ? `${text.outcomes[outcome]} (${time})`
    : text.outcomeIn(text.outcomes[outcome], time);
}

/** Whether the move that lost was a mistake or bad luck. */
export function lossCause(fatal: JudgedMove | undefined, language: Language): string {
  return teachingText[language][fatal?.verdict === 'needless' ? 'lostByMistake' : 'lostByLuck'];
}

/** The end screen's figures, but for the time and the clicks, which have their own lines here. */
export function figuresOf(
  { recording, fieldAt }: ReviewState,
  language: Language,
): [name: string, value: string][] {
  const { moves, timeMs, clicks } = recording;
  const text = playText[language];
  return gameFigures(fieldAt(moves.length), timeMs, clicks, language).filter(
    ([name]) => name !== text.time && name !== text.clicks,
  );
}

function clickFindings({ clicks }: Recording, judgement: Appraisal, language: Language): Finding[] {
  const text = reviewText[language];
  const { par, costly, outcome } = judgement;
  if (!par) return [];
  const lost = [...judgement.lostClicks.values()];
  const flags = lost.filter(({ kind }) => kind === 'flag').length;
  const chords = lost.length - flags;
  const causes = [flags > 0 && text.idleFlags(flags), chords > 0 && text.missedChords(chords)];
  return [
    {
      text: text.extra(sum(lost.map((each) => each.clicks))),
      detail: causes.filter(Boolean).join(' · ') || undefined,
      isClean: lost.length === 0,
      isMinor: true,
      moment: 'costly',
      moves: costly,
    },
    {
      text: `Par ${par.par}, ZiNi ${par.zini}`,
      detail: outcome === 'won' ? text.yourClicks(clickTotal(clicks)) : undefined,
      isMinor: true,
      isPar: true,
      moves: [],
    },
  ];
}

export function findingsOf(recording: Recording, judgement: Appraisal, language: Language): Finding[] {
  const { clicks, isLuckless, moves: made } = recording;
  const text = reviewText[language];
  const { needless, forced, survival, wastedClicks, longestPauses, moves } = judgement;
  const isExact = forced.every((index) => moves[index].details?.exact);
  const pauses = longestPauses.map((index) => duration(Number(moves[index].pauseMs), language));
  const luck = isLuckless ? text.luckless : text.survival(riskText(survival, language, isExact));
  const findings: Finding[] = [
    {
      text: text.needless(needless.length),
      isClean: needless.length === 0,
      moment: 'needless',
      moves: needless,
    },
    {
      text: text.forced(forced.length),
      detail: forced.length > 0 ? luck : undefined,
      isClean: forced.length === 0,
      moment: 'forced',
      moves: forced,
    },
  ];
  // A game that was stored without times has no count of its clicks either.
  if (wastedClicks > 0 || made.every(({ atMs }) => atMs !== null))
    findings.push({
      text: text.wasted(wastedClicks, clickTotal(clicks)),
      isClean: wastedClicks === 0,
      moves: [],
    });
  if (pauses.length > 0)
    findings.push({
      text: text.pauses(pauses),
      detail: pauses.join(' · '),
      moment: judgement.slow.length > 0 ? 'slow' : undefined,
      moves: longestPauses,
    });
  return [...findings, ...clickFindings(recording, judgement, language)];
}

/** A mistake in a few words: the pattern that was missed, or else the move; and the risk. */
export function mistakeBrief(
  state: ReviewState,
  index: number,
  language: Language,
): [what: string, risk: string] {
  const { reason, risk = 1, exact = true } = state.judgement?.moves[index].details ?? {};
  const missed = reason && missedStep(reason);
  return [
    missed ? patternTitle(missed, language) : moveName(state, index, language),
    riskText(risk, language, exact || risk === 1),
  ];
}

function movesNamed(moves: readonly number[], language: Language): string {
  const text = reviewText[language];
  const named = moves.slice(0, MOVES_NAMED).map((index) => `${index + 1}`);
  return text.atMoves(moves.length > MOVES_NAMED ? [...named, text.more(moves.length - MOVES_NAMED)] : named);
}

/** For line mode, where it reads as well aloud. */
export function summarySentences(state: ReviewState, language: Language): string[] {
  const { recording, judgement } = state;
  if (!judgement) return [];
  const figures = figuresOf(state, language).map((figure) => figure.join(' '));
  return [
    headline(recording, judgement.outcome, language),
    ...(recording.player ? [reviewText[language].playedBy(recording.player)] : []),
    ...findingsOf(recording, judgement, language).map(
      ({ text, detail, moves }) =>
        text +
        (detail ? `: ${detail.replaceAll(' · ', '; ')}` : '') +
        (moves.length > 0 ? ` (${movesNamed(moves, language)})` : ''),
    ),
    figures.join('; '),
  ].map((sentence) => withPlainSpaces(`${sentence}.`));
}
