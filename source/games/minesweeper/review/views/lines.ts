/** A review as lines that scroll. Scripts read these, so a step's grid and first sentences never change. */
import { type Look, tint } from '../../../../ui/text/look.js';
import type { Replay } from '../../../../ui/ui.js';
import { visibleBoard } from '../../buscaminas.js';
import { classicText } from '../../messages/classic.js';
import { teachingText } from '../../messages/teaching.js';
import { inWords } from '../../spoken/cells.js';
import { changeSentences } from '../../spoken/changes.js';
import { plainBoard } from '../../views/mines.js';
import { cellName, marksOf, verdictSentence } from '../../views/teaching.js';
import { reviewText } from '../messages/review.js';
import { atStep } from '../reducer/playback.js';
import { type ReviewState, type Subject, fieldOf, lastStep, subjectOf } from '../reducer/state.js';
import { promisedMove } from '../solver/first-move.js';
import { VERDICT_TONES, commentSentence, moveName, pauseSentence, reasonFor } from './comment.js';
import { summarySentences } from './summary.js';

export function summaryLines({ recording, judgement }: ReviewState, look: Look): string[] {
  if (!judgement) return [];
  return [
    tint(look, 'strong', reviewText[look.language].summary),
    ...summarySentences(recording, judgement, look.language),
  ];
}

/** A forced guess has no more to say than its verdict, unless a wrong flag led to it. */
function isExplained({ judged }: Subject): boolean {
  return judged?.verdict === 'needless' || Boolean(judged?.details?.reason?.chord?.wrongFlags.length);
}

function moveLine(state: ReviewState, subject: Subject, look: Look): string {
  const { index, move, judged } = subject;
  const text = teachingText[look.language];
  const name = look.screenReader
    ? moveName(state, index, look.language)
    : `${text.moves[move.kind]} ${cellName(move)}`;
  if (!judged?.verdict || (look.screenReader && isExplained(subject))) return `${name}.`;
  if (index === promisedMove(state.recording)) return `${name}. ${text.first}`;
  const verdict = judged.details ? verdictSentence(judged.details, look.language) : text.certain;
  return tint(look, VERDICT_TONES[judged.verdict], `${name}. ${verdict}`);
}

function endingLines(state: ReviewState, { judged }: Subject, look: Look): string[] {
  const { status } = fieldOf(state);
  if (status === 'playing') return [];
  if (status === 'won') return [tint(look, 'good', classicText[look.language].won)];
  return [
    tint(
      look,
      'bad',
      teachingText[look.language][judged?.verdict === 'needless' ? 'lostByMistake' : 'lostByLuck'],
    ),
  ];
}

function sentencesOf(state: ReviewState, subject: Subject, look: Look): string[] {
  const { language } = look;
  const reason = reasonFor(state, subject.index, { language, coordinates: true });
  const pause = pauseSentence(subject, language);
  return [
    ...(state.focus === 'next' ? [reviewText[language].comesNext] : []),
    moveLine(state, subject, look),
    ...(reason && isExplained(subject) ? [commentSentence(reason)] : []),
    ...(pause ? [pause] : []),
    ...endingLines(state, subject, look),
  ];
}

/** The verdict first, and then what the move opened. */
function spokenStep(state: ReviewState, look: Look): string[] {
  const { fieldAt, step, shape } = state;
  const { language } = look;
  const subject = subjectOf(state);
  if (!subject) return [reviewText[language].size(shape.height, shape.width, shape.mineCount)];
  const hasOpened = state.focus === 'last' && subject.move.kind !== 'flag';
  return [
    ...sentencesOf(state, subject, look).map((sentence) => inWords(sentence, language)),
    ...(hasOpened ? changeSentences(fieldAt(step - 1).board, fieldAt(step).board, language) : []),
  ];
}

/** The board and what is said of its move. */
export function stepLines(state: ReviewState, look: Look): string[] {
  if (look.screenReader) return spokenStep(state, look);
  const subject = subjectOf(state);
  const safeCell = subject?.judged?.details?.safeCell;
  const marks =
    subject && state.focus === 'next'
      ? reasonFor(state, subject.index, { language: look.language, coordinates: true })?.marks
      : safeCell && marksOf([['safe', [safeCell]]]);
  return [
    ...plainBoard(look, visibleBoard(fieldOf(state)), marks, subject?.move),
    ...(subject ? sentencesOf(state, subject, look) : []),
  ];
}

/** Every step of a judged game in turn, with the summary before the first move. */
export function printout(state: ReviewState, look: Look): Replay {
  return {
    title: reviewText[look.language].title,
    steps: lastStep(state),
    draw: (step) => [
      ...stepLines(atStep(state, step), look),
      ...(step === 0 ? ['', ...summaryLines(state, look)] : []),
    ],
  };
}
