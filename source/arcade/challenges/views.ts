/** A challenge in words: what there is to beat, the two results side by side, and the score. */
import { duration, percent } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import { commonText } from '../../ui/messages/common.js';
import { beside, center, indent, marginFor, table, tintedLines, widest } from '../../ui/text/layout.js';
import { type Look, type Tone, tint } from '../../ui/text/look.js';
import type { Showing } from '../contract.js';
import { type Measures, figureOf } from '../views/performance.js';
import { challengeText } from './messages.js';
import type { Score } from './score.js';
import type { Side, Verdict } from './verdict.js';

const GAP = 6;

export function sideText(measures: Measures, { performance, isAssisted }: Side, language: Language): string {
  return [figureOf(measures, performance, language), isAssisted && challengeText[language].assisted]
    .filter(Boolean)
    .join(', ');
}

function marginText({ describeTries }: Measures, { by, margin }: Verdict, language: Language): string {
  if (by === 'time') return duration(margin, language, 2);
  return by === 'tries' ? describeTries(margin, language) : percent(Math.max(0.01, margin), language);
}

export function scoreSentence({ name, own, rival, nobody }: Score, language: Language): string {
  const text = challengeText[language];
  return text.score(own, name ?? commonText[language].guest, rival, nobody);
}

type Comparison = {
  readonly measures: Measures;
  readonly name: string;
  /** Missing for whoever set the puzzle. */
  readonly own?: Side & Showing;
  readonly rival?: Side & Showing;
  readonly verdict: Verdict;
  readonly score?: Score;
};

export function verdictSentence({ measures, name, verdict, own }: Comparison, language: Language): string {
  const text = challengeText[language];
  const { winner, by } = verdict;
  if (by === 'set') return (own ? text.asSolver : text.asSetter)[winner](name);
  if (winner === 'nobody') return text.draw;
  const reason =
    by === 'solved' || by === 'unaided'
      ? text.because[by][winner]
      : (by === 'share' ? text.further : text.by)(marginText(measures, verdict, language));
  return winner === 'own' ? text.youWin(reason) : text.theyWin(name, reason);
}

const TONES: Readonly<Record<Verdict['winner'], Tone>> = { own: 'good', rival: 'warn', nobody: 'strong' };

/** The verdict comes first: a long game's rows may need scrolling. */
export function comparisonLines(comparison: Comparison, look: Look, width: number): string[] {
  const { language } = look;
  const text = challengeText[language];
  const { measures, name, own, rival, verdict, score } = comparison;
  const sides = [
    { label: text.you, side: own, hasWon: verdict.winner === 'own' },
    { label: name, side: rival, hasWon: verdict.winner === 'rival' },
  ].map(({ side, ...rest }) => ({
    ...rest,
    figure: side ? sideText(measures, side, language) : text.setIt,
    rows: side?.rows(look) ?? [],
  }));
  const sentence = verdictSentence(comparison, language);
  const standing = score && scoreSentence(score, language);
  if (look.screenReader)
    return [
      sentence,
      standing ?? '',
      ...sides.flatMap(({ label, figure, rows }) => [`${label}: ${figure}.`, ...rows]),
    ];

  const [left, right] = sides.map(({ label, hasWon, figure, rows }) => [
    tint(look, 'title', label),
    tint(look, hasWon ? 'good' : 'plain', figure),
    ...(rows.length > 0 ? ['', ...rows] : []),
  ]);
  const body =
    widest(left) + GAP + widest(right) <= width ? beside(left, right, GAP) : [...left, '', ...right];
  const head = [
    ...tintedLines(look, TONES[verdict.winner], sentence, width),
    ...(standing ? tintedLines(look, 'dim', standing, width) : []),
  ];
  const whole = widest([...head, ...body]);
  return [...head.map((line) => center(line, whole)), '', ...indent(body, marginFor(widest(body), whole))];
}

export function scoreLines(all: readonly Score[], look: Look, width: number): string[] {
  const text = challengeText[look.language];
  if (all.length === 0) return tintedLines(look, 'dim', text.noScores, width);
  const rows = all.map(({ name, own, rival, nobody }) => [
    name ?? commonText[look.language].guest,
    `${own}`,
    `${rival}`,
    `${nobody}`,
  ]);
  return table(look, text.scoreHeadings, rows, 'lrrr');
}
