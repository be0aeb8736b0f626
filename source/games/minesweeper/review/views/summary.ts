/** What a review opens on, in pieces that each front end lays out in its own way. */
import { decimal, duration } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import type { Tone } from '../../../../ui/text/look.js';
import { clickTotal } from '../../engine/buttons.js';
import type { Recording } from '../../engine/recording.js';
import { percent } from '../../views/teaching.js';
import { reviewText } from '../messages/review.js';
import type { Moment } from '../reducer/state.js';
import type { Judgement } from '../solver/judge.js';

/** One thing that the review found. `moment` is its mark on the timeline, and `moves` are where it happened. */
export type Finding = {
  readonly text: string;
  readonly detail?: string;
  readonly isClean?: boolean;
  readonly moment?: Moment;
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

export function figuresOf(
  { timeMs, clicks }: Recording,
  { bbbv, solvedBbbv }: Judgement,
  language: Language,
): [name: string, value: string][] {
  const efficiency = Math.round((100 * solvedBbbv) / Math.max(1, clickTotal(clicks)));
  return [
    ['3BV', solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}`],
    ['3BV/s', timeMs > 0 ? decimal((solvedBbbv * 1000) / timeMs, 2, language) : '-'],
    [reviewText[language].efficiency, `${efficiency}${language === 'es' ? '\u00a0' : ''}%`],
  ];
}

export function findingsOf(
  { clicks, isLuckless }: Recording,
  judgement: Judgement,
  language: Language,
): Finding[] {
  const text = reviewText[language];
  const { needless, forced, survival, wastedClicks, longestPauses, moves } = judgement;
  const isExact = forced.every((index) => moves[index].details?.exact);
  const pauses = longestPauses.map((index) => duration(Number(moves[index].pauseMs), language));
  const luck = isLuckless ? text.luckless : text.survival(percent(survival, language, isExact));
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
    {
      text: text.wasted(wastedClicks, clickTotal(clicks)),
      isClean: wastedClicks === 0,
      moves: [],
    },
  ];
  const slowest: Finding = {
    text: text.pauses(pauses),
    detail: pauses.join(' · '),
    moment: judgement.slow.length > 0 ? 'slow' : undefined,
    moves: longestPauses,
  };
  return pauses.length > 0 ? [...findings, slowest] : findings;
}

function movesNamed(moves: readonly number[], language: Language): string {
  const text = reviewText[language];
  const named = moves.slice(0, MOVES_NAMED).map((index) => `${index + 1}`);
  return text.atMoves(moves.length > MOVES_NAMED ? [...named, text.more(moves.length - MOVES_NAMED)] : named);
}

/** For line mode, where it reads as well aloud. */
export function summarySentences(recording: Recording, judgement: Judgement, language: Language): string[] {
  const figures = figuresOf(recording, judgement, language).map((figure) => figure.join(' '));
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
  ].map((sentence) => `${sentence}.`.replaceAll('\u00a0', ' '));
}
