/** The verdict on a move, and why it was a mistake. */
import type { Position } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { missedText } from '../messages/patterns.js';
import { teachingText } from '../messages/teaching.js';
import type { Step } from '../patterns/step.js';
import { type Reason, type Verdict, missedStep } from '../verdict.js';
import { type Explanation, answerGroups, explanation, titleWith, undecidedText } from './explanations.js';
import { type Voice, type Wording, called, cellName, cellsOf, linkText } from './links.js';
import { pictureOf } from './marks.js';
import { riskText } from './percent.js';
import { PANEL_ROOM, type Telling, tellWhole } from './telling.js';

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

function proofOf(step: Step, cell: Position, voice: Voice, room: number): Telling {
  const [{ kind, numbers, mines }] = step.links;
  const telling = tellWhole(step, voice, cell, room);
  const isPlain = step.links.length === 1 && kind === 'single' && mines.length === numbers[0].value;
  if (!isPlain) return telling;
  const text = linkText(voice.language).neededAll(
    called(voice, numbers[0]),
    cellsOf(mines, voice.coordinates),
  );
  return { ...telling, text };
}

/** Why the cell that was played was a risk. */
function tellCulprit({ answer, start }: Reason, voice: Voice, room: number): Telling {
  if (start)
    return { text: teachingText[voice.language].ignoredStart(cellName(start)), groups: [['safe', [start]]] };
  if ('step' in answer) return proofOf(answer.step, answer.cell, voice, room);
  const groups = answerGroups(answer).filter(([mark]) => mark !== 'guess');
  return { text: answer.kind === 'undecided' ? undecidedText(answer, voice) : '', groups };
}

function tellReason(reason: Reason, wording: Wording): Telling {
  const { chord, instead } = reason;
  const { language, coordinates } = wording;
  const text = teachingText[language];
  const voice: Voice = { ...wording, tense: 'past', namesNumbers: true };
  const blame = chord
    ? text.wrongChord(cellsOf(chord.wrongFlags), linkText(language).at(chord.value, cellName(chord.at)))
    : '';
  const culprit = tellCulprit(reason, voice, PANEL_ROOM - blame.length);
  const sentences = [blame, culprit.text];
  if (instead) sentences.push(text.instead(cellName(instead.cell)));
  if (instead && coordinates) sentences.push(tellWhole(instead.step, voice, instead.cell).text);
  const missed = pictureOf(instead?.step.links ?? [], false).filter(([mark]) => mark !== 'involved');
  return {
    text: sentences.filter(Boolean).join(' '),
    groups: [...culprit.groups, ...missed, ['wrongFlag', chord?.wrongFlags ?? []]],
  };
}

/** For the review, and with `isFatal` for the move that lost. */
export function explainVerdict(verdict: Verdict, wording: Wording, isFatal: boolean): Explanation {
  const { language } = wording;
  const text = teachingText[language];
  const { kind, reason, safeCell } = verdict;
  const telling = reason && tellReason(reason, wording);
  const groups = telling?.groups ?? [['safe', safeCell ? [safeCell] : []]];
  const heading = text.verdicts[kind](isFatal);
  if (kind === 'certain') return explanation(heading, [text.couldBeProved], groups, language);
  const [risk, lowest] = [verdict.risk, verdict.lowestRisk].map((each) =>
    riskText(each, language, verdict.exact),
  );
  const why = telling?.text;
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
    reason &&
    (kind === 'needless' || reason.chord) &&
    tellReason(reason, { language, coordinates: true }).text;
  const missed = reason && missedStep(reason);
  const lesson = missed && `${titleWith(missedText[language], missed, language)}.`;
  return [kind === 'needless' ? text.mistake(odds) : text.badLuck(odds), why, lesson]
    .filter(Boolean)
    .join(' ');
}
