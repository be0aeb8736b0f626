/** What both front ends say about a match. */
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { commonText } from '../../../ui/messages/common.js';
import type { Look } from '../../../ui/text/look.js';
import { MAX_TRIES, type Mark, type Row, rowsOf } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';
import { wordleText } from '../messages/play.js';
import { type TrackRecord, type WordleState, endingOf, matchOf } from '../reducer.js';

const SQUARES: Record<'usual' | 'colorblind' | 'ascii', Record<Mark, string>> = {
  usual: { correct: '🟩', present: '🟨', absent: '⬜' },
  colorblind: { correct: '🟦', present: '🔶', absent: '⬜' },
  ascii: { correct: '#', present: '+', absent: '.' },
};

function squaresFor({ charset, theme }: Look): Record<Mark, string> {
  return SQUARES[charset !== 'unicode' ? 'ascii' : theme === 'colorblind' ? theme : 'usual'];
}

export function squares(look: Look, { marks }: Row): string {
  return marks.map((mark) => squaresFor(look)[mark]).join('');
}

export function squaresLegend(look: Look): string {
  return Object.entries(wordleText[look.language].marks)
    .map(([mark, meaning]) => `${squaresFor(look)[mark as Mark]} ${meaning}`)
    .join(', ');
}

export function question(state: WordleState, language: Language): string {
  const text = wordleText[language];
  return endingOf(state) ? text.again : text.prompt(state.moves.length + 1);
}

export function resultSentence(state: WordleState, language: Language): string {
  const text = wordleText[language];
  return endingOf(state)?.outcome === 'won' ? text.won(state.moves.length) : text.lost(state.puzzle.secret);
}

export function refusalSentence({ refusal }: WordleState, language: Language): string | undefined {
  const text = wordleText[language];
  const free = (reason: string): string => `${reason} ${text.noTryLost}`;
  switch (refusal?.key) {
    case 'wrong-length':
      return text.wrongLength;
    case 'yes-or-no':
      return text.yesOrNo;
    case 'not-letters':
      return free(text.notLetters);
    case 'unknown-word':
      return free(text.unknownWord(refusal.word));
    case 'hard-position':
      return free(text.hardPosition(refusal.letter.toUpperCase(), refusal.position));
    case 'hard-letter':
      return free(text.hardLetter(refusal.letter.toUpperCase(), refusal.count));
    default:
      return undefined;
  }
}

export function tipSentence({ tip, request }: WordleState, language: Language): string | undefined {
  const text = wordleText[language];
  if (!tip) return request && commonText[language].thinking;
  if (tip.guess === undefined) return text.nothingFits;
  const left = tip.among === 'answers' ? text.answersLeft(tip.left) : text.wordsLeft(tip.left);
  return `${left} ${text.suggestion(tip.guess)}`;
}

export function recordSentences(record: TrackRecord, language: Language): string[] {
  const text = wordleText[language];
  return [
    text.played(record.played, sum(record.wins)),
    text.streak(record.streak, record.bestStreak),
    ...(record.dailyStreak > 0 ? [text.dailyStreak(record.dailyStreak)] : []),
  ];
}

/** A finished match without a letter of it. */
export function shareLines(state: WordleState, look: Look): string[] {
  const { puzzle, source, day, moves, hints } = state;
  const { language } = look;
  const tries = endingOf(state)?.outcome === 'won' ? moves.length : 'X';
  const heading = [
    `${wordleLabels.title[language]} (${source.language})`,
    day,
    `${tries}/${MAX_TRIES}`,
    puzzle.rules !== 'standard' && wordleLabels.rules[puzzle.rules][language],
    hints > 0 && wordleText[language].hints(hints),
  ];
  return [heading.filter(Boolean).join(' · '), ...rowsOf(matchOf(state)).map((row) => squares(look, row))];
}

export function ruleParagraphs({ puzzle: { rules } }: WordleState, language: Language): string[] {
  const text = wordleText[language];
  return [text.goal, ...(rules === 'hard' ? [text.rules.standard] : []), text.rules[rules], text.scoring];
}
