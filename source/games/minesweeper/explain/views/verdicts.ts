/** The verdict on a move, and why it was a mistake. */
import type { Language } from '../../../../core/language.js';
import { missedText } from '../messages/patterns.js';
import { teachingText } from '../messages/teaching.js';
import type { Step } from '../patterns/step.js';
import { type Reason, type Verdict, missedStep } from '../verdict.js';
import {
  type Explanation,
  answerGroups,
  briefText,
  explanation,
  titleWith,
  undecidedText,
  wholeText,
} from './explanations.js';
import { type Voice, type Wording, called, cellName, cellsOf, linkText } from './links.js';
import { type MarkGroup, stepGroups } from './marks.js';
import { riskText } from './percent.js';

/** The verdict alone, without its reason. */
export function verdictSentence(
  { kind, risk, lowestRisk, safeCell, exact }: Verdict,
  language: Language,
): string {
  const text = teachingText[language];
  if (kind === 'certain') return text.certain;
  if (kind === 'forced')
    return text.forced(riskText(risk, language, exact), riskText(lowestRisk, language, exact));
  return text.needless(riskText(risk, language, exact), safeCell && cellName(safeCell));
}

/** What the panel beside a board holds of a reason, in characters. */
const PANEL_ROOM = 250;

function proofText(step: Step, voice: Voice, space: number): string {
  const [{ kind, numbers, mines }] = step.links;
  const isPlain = step.links.length === 1 && kind === 'single' && mines.length === numbers[0].value;
  if (isPlain) return linkText(voice.language).neededAll(called(voice, numbers[0]));
  return voice.coordinates ? wholeText(step, voice, true) : briefText(step, voice, space);
}

function reasonText({ answer, chord, start, instead }: Reason, wording: Wording): string {
  const { language, coordinates } = wording;
  const text = teachingText[language];
  const voice: Voice = { ...wording, tense: 'past', namesNumbers: true };
  const blame = chord
    ? text.wrongChord(cellsOf(chord.wrongFlags), linkText(language).at(chord.value, cellName(chord.at)))
    : '';
  const sentences = [blame];
  if (start) sentences.push(text.ignoredStart(cellName(start)));
  else if (answer.kind === 'undecided') sentences.push(undecidedText(answer, voice));
  else if (answer.kind !== 'open') {
    const stopsAtMines = answer.kind === 'mine' && !coordinates;
    sentences.push(proofText(answer.step, { ...voice, stopsAtMines }, PANEL_ROOM - blame.length));
  }
  if (instead) sentences.push(text.instead(cellName(instead.cell)));
  if (instead && coordinates) sentences.push(wholeText(instead.step, voice, true));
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

/** For the review, and with `isFatal` for the move that lost. */
export function explainVerdict(verdict: Verdict, wording: Wording, isFatal: boolean): Explanation {
  const { language } = wording;
  const text = teachingText[language];
  const { kind, reason } = verdict;
  const groups = verdictGroups(verdict);
  const heading = text.verdicts[kind](isFatal);
  if (kind === 'certain') return explanation(heading, [text.couldBeProved], groups, language);
  const [risk, lowest] = [verdict.risk, verdict.lowestRisk].map((each) =>
    riskText(each, language, verdict.exact),
  );
  const why = reason && reasonText(reason, wording);
  if (kind === 'forced')
    return explanation(heading, [reason?.chord && why, text.noneWasSafe(risk, lowest)], groups, language);
  const missed = reason && missedStep(reason);
  const title = missed ? titleWith(heading, missed, language) : heading;
  if (!why) return explanation(title, [verdictSentence(verdict, language)], groups, language);
  return explanation(title, [why, verdict.risk < 1 && text.riskWas(risk)], groups, language);
}

/** Whether a loss was bad luck or a mistake, and why, in one text with coordinates. */
export function lossSentence(verdict: Verdict, language: Language): string {
  const text = teachingText[language];
  const { kind, risk, exact, reason } = verdict;
  const odds = riskText(risk, language, exact);
  const why =
    reason && (kind === 'needless' || reason.chord) && reasonText(reason, { language, coordinates: true });
  const missed = reason && missedStep(reason);
  const lesson = missed && `${titleWith(missedText[language], missed, language)}.`;
  return [kind === 'needless' ? text.mistake(odds) : text.badLuck(odds), why, lesson]
    .filter(Boolean)
    .join(' ');
}
