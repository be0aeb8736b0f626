/** The verdict on a move, and why it was a mistake. */
import type { Language } from '../../../core/language.js';
import { teachingText } from '../messages/teaching.js';
import type { Reason } from '../patterns/mistake.js';
import type { Step } from '../patterns/step.js';
import type { Verdict } from '../solver/review.js';
import {
  type Explanation,
  answerGroups,
  explanation,
  percent,
  stepTitle,
  undecidedText,
  wholeText,
} from './explanations.js';
import { type Voice, type Wording, called, cellName, cellsOf, linkText } from './links.js';
import { type MarkGroup, type MarkOf, marksOf, stepGroups } from './marks.js';

/** The verdict alone, without its reason. */
export function verdictSentence(
  { kind, risk, lowestRisk, safeCell, exact }: Verdict,
  language: Language,
): string {
  const text = teachingText[language];
  if (kind === 'certain') return text.certain;
  if (kind === 'forced')
    return text.forced(percent(risk, language, exact), percent(lowestRisk, language, exact));
  return text.needless(percent(risk, language, exact), safeCell && cellName(safeCell));
}

function proofText(step: Step, voice: Voice): string {
  const [{ kind, numbers, mines }] = step.links;
  const isPlain = step.links.length === 1 && kind === 'single' && mines.length === numbers[0].value;
  return isPlain
    ? linkText(voice.language).neededAll(called(voice, numbers[0]))
    : wholeText(step, voice, true);
}

function reasonText({ answer, chord, start, instead }: Reason, wording: Wording): string {
  const { language, coordinates } = wording;
  const text = teachingText[language];
  const voice: Voice = { ...wording, tense: 'past', namesNumbers: true };
  const blame =
    chord &&
    text.wrongChord(cellsOf(chord.wrongFlags), linkText(language).at(chord.value, cellName(chord.at)));
  const sentences = [blame];
  if (start) sentences.push(text.ignoredStart(cellName(start)));
  else if (answer.kind === 'undecided') sentences.push(undecidedText(answer, voice));
  else if (answer.kind !== 'open') sentences.push(proofText(answer.step, voice));
  if (instead)
    sentences.push(
      text.instead(cellName(instead.cell)),
      coordinates ? wholeText(instead.step, voice, true) : undefined,
    );
  return sentences.filter(Boolean).join(' ');
}

function reasonGroups({ answer, chord, start, instead }: Reason): MarkGroup[] {
  const cells = start ? [] : answerGroups(answer, 'whole').filter(([mark]) => mark !== 'guess');
  const missed = instead ? stepGroups(instead.step, 'whole').filter(([mark]) => mark !== 'involved') : [];
  return [...cells, ...missed, ['safe', start ? [start] : []], ['wrongFlag', chord?.wrongFlags ?? []]];
}

function verdictGroups({ reason, safeCell }: Verdict): MarkGroup[] {
  return reason ? reasonGroups(reason) : [['safe', safeCell ? [safeCell] : []]];
}

export function verdictMarks(verdict: Verdict | undefined): MarkOf | undefined {
  return verdict && (verdict.reason ?? verdict.safeCell) && marksOf(verdictGroups(verdict));
}

function missedTitle({ reason }: Verdict, language: Language): string | undefined {
  const step = reason && ('step' in reason.answer ? reason.answer.step : reason.instead?.step);
  return step && stepTitle(step, language);
}

/** For the review, and with `isFatal` for the move that lost. */
export function explainVerdict(verdict: Verdict, wording: Wording, isFatal: boolean): Explanation {
  const { language } = wording;
  const text = teachingText[language];
  const { kind, reason } = verdict;
  const groups = verdictGroups(verdict);
  const heading = text.verdicts[kind](isFatal);
  if (kind === 'certain') return explanation(heading, [text.couldBeProved], groups, language);
  const [risk, lowest] = [verdict.risk, verdict.lowestRisk].map((each) =>
    percent(each, language, verdict.exact),
  );
  const why = reason && reasonText(reason, wording);
  if (kind === 'forced')
    return explanation(heading, [reason?.chord && why, text.noneWasSafe(risk, lowest)], groups, language);
  const missed = missedTitle(verdict, language);
  const title = missed ? `${heading}: ${missed.charAt(0).toLowerCase()}${missed.slice(1)}` : heading;
  if (!why) return explanation(title, [verdictSentence(verdict, language)], groups, language);
  return explanation(title, [why, verdict.risk < 1 && text.riskWas(risk)], groups, language);
}

/** Whether a loss was bad luck or a mistake, and why, in one text with coordinates. */
export function lossSentence(verdict: Verdict, language: Language): string {
  const text = teachingText[language];
  const { kind, risk, exact, reason } = verdict;
  const odds = percent(risk, language, exact);
  const why =
    reason && (kind === 'needless' || reason.chord) && reasonText(reason, { language, coordinates: true });
  const missed = missedTitle(verdict, language);
  return [kind === 'needless' ? text.mistake(odds) : text.badLuck(odds), why, missed && `[${missed}]`]
    .filter(Boolean)
    .join(' ');
}
