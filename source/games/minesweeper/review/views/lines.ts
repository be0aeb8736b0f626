/** A review as lines that scroll. Scripts read these, so a step's grid and first sentences never change. */
import { type Look, tint } from '../../../../ui/text/look.js';
import type { Replay } from '../../../../ui/ui.js';
import { gridText } from '../../board/messages.js';
import { inWords } from '../../board/spoken/cells.js';
import { changeSentences } from '../../board/spoken/reading.js';
import { spokenText } from '../../board/spoken/messages.js';
import { plainBoard } from '../../board/views/plain-board.js';
import { visibleBoard } from '../../buscaminas.js';
import { promisedMove } from '../../explain/judge/weigh.js';
import { teachingText } from '../../explain/messages/teaching.js';
import { sentenceOf } from '../../explain/views/explanations.js';
import { cellName } from '../../explain/views/links.js';
import { marksOf } from '../../explain/views/marks.js';
import { verdictSentence } from '../../explain/views/verdicts.js';
import { reviewText } from '../messages.js';
import { atStep } from '../reducer/playback.js';
import { type ReviewState, type Subject, fieldOf, lastStep, subjectOf } from '../reducer/state.js';
import {
  VERDICT_TONES,
  clicksComment,
  moveName,
  parComment,
  pauseSentence,
  verdictComment,
} from './comment.js';
import { headline, lossCause, summarySentences } from './summary.js';

export function summaryLines(state: ReviewState, look: Look): string[] {
  return [tint(look, 'strong', reviewText[look.language].summary), ...summarySentences(state, look.language)];
}

/** A forced guess has no more to say than its verdict, unless a wrong flag led to it. */
function isExplained({ judged }: Subject): boolean {
  return judged?.verdict === 'needless' || Boolean(judged?.details?.reason?.chord?.wrongFlags.length);
}

function moveLine(state: ReviewState, subject: Subject, look: Look): string {
  const { index, move, judged } = subject;
  const text = teachingText[look.language];
  // Aloud, or before the move, the explanation that follows is the verdict.
  const isInBrief = look.screenReader || state.focus === 'next';
  const name = isInBrief
    ? moveName(state, index, look.language)
    : `${text.moves[move.kind]} ${cellName(move)}`;
  if (!judged?.verdict || (isInBrief && isExplained(subject))) return `${name}.`;
  if (index === promisedMove(state.recording)) return `${name}. ${text.first}`;
  const verdict = judged.details ? verdictSentence(judged.details, look.language) : text.certain;
  return tint(look, VERDICT_TONES[judged.verdict], `${name}. ${verdict}`);
}

function endingLines(state: ReviewState, { judged }: Subject, look: Look): string[] {
  const { status } = fieldOf(state);
  if (status === 'playing') return [];
  if (status === 'won' && look.screenReader) return [`${headline(state.recording, status, look.language)}.`];
  if (status === 'won') return [tint(look, 'good', gridText[look.language].won)];
  const cause = tint(look, 'bad', lossCause(judged, look.language));
  return look.screenReader ? [reviewText[look.language].hitMine, cause] : [cause];
}

/** Aloud, the news is first: what the move opened and how the game ended, and then why, a sentence to a line. */
function spokenStep(state: ReviewState, subject: Subject, look: Look): string[] {
  const { fieldAt, step } = state;
  const { language } = look;
  const hasOpened = state.focus === 'last' && subject.move.kind !== 'flag';
  return [
    inWords(moveLine(state, subject, look), language),
    ...(hasOpened ? changeSentences(fieldAt(step - 1).board, fieldAt(step).board, language) : []),
    ...endingLines(state, subject, look),
    ...remarksOn(state, subject, look).flatMap((remark) =>
      inWords(remark, language).split(/(?<=\.) (?=\p{Lu})/u),
    ),
  ];
}

/** Why it was a mistake, how long it took, and the clicks that it lost. */
function remarksOn(state: ReviewState, subject: Subject, { language }: Look): string[] {
  const reason =
    isExplained(subject) && verdictComment(state, subject.index, { language, coordinates: true });
  const pause = pauseSentence(subject, language);
  const lost = clicksComment(state, subject.index, language);
  return [reason && sentenceOf(reason), pause, lost && sentenceOf(lost)].flatMap((remark) => remark || []);
}

/** What is said of a step, under its grid. */
export function stepSentences(state: ReviewState, look: Look): string[] {
  const text = reviewText[look.language];
  const { height, width, mineCount } = state.shape;
  const subject = subjectOf(state);
  const par = parComment(state, look.language);
  if (par) return [sentenceOf(par), text.lineParIntro];
  if (!subject) return look.screenReader ? [spokenText[look.language].size(height, width, mineCount)] : [];
  const said = look.screenReader
    ? spokenStep(state, subject, look)
    : [
        moveLine(state, subject, look),
        ...remarksOn(state, subject, look),
        ...endingLines(state, subject, look),
      ];
  return state.focus === 'next' ? [text.comesNext, ...said] : said;
}

export function stepGrid(state: ReviewState, look: Look): string[] {
  if (look.screenReader) return [];
  const subject = subjectOf(state);
  const safeCell = subject?.judged?.details?.safeCell;
  const { language } = look;
  const marks =
    subject && state.focus === 'next'
      ? (verdictComment(state, subject.index, { language, coordinates: true })?.marks ??
        (state.sought === 'costly' ? clicksComment(state, subject.index, language)?.marks : undefined))
      : safeCell && marksOf([['safe', [safeCell]]]);
  return plainBoard(look, visibleBoard(fieldOf(state)), { marks, highlight: subject?.move });
}

/** Every step of a judged game in turn, with the summary before the first move. */
export function printout(state: ReviewState, look: Look): Replay {
  return {
    title: reviewText[look.language].title,
    steps: lastStep(state),
    draw: (step) => [
      ...stepGrid(atStep(state, step), look),
      ...stepSentences(atStep(state, step), look),
      ...(step === 0 ? ['', ...summaryLines(state, look)] : []),
    ],
  };
}
