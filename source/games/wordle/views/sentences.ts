/** What both front ends say about a match. */
import { matchText } from '../../../arcade/messages/match.js';
import type { TrackRecord } from '../../../arcade/records/track-record.js';
import { shareWords } from '../../../arcade/views/matches.js';
import type { Language } from '../../../core/language.js';
import type { ShareFacts } from '../../../core/match.js';
import { commonText } from '../../../ui/messages/common.js';
import { type Look, type SymbolSet, symbolSetOf } from '../../../ui/text/look.js';
import { MAX_TRIES, type Mark, type Row, WORD_LENGTH, lengthOf, rowsOf } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';
import { transcriptText, wordleText } from '../messages/play.js';
import { type WordleState, clueOf, matchOf, outcomeOf } from '../reducer.js';

/** The sentences that differ between the transcripts and everything else. */
export type Voice = (typeof transcriptText)[Language];

export function voiceOf(isTranscript: boolean, language: Language): Voice {
  return (isTranscript ? transcriptText : wordleText)[language];
}

export function resultSentence(
  state: WordleState,
  language: Language,
  voice = voiceOf(false, language),
): string {
  const isWon = outcomeOf(state) === 'won';
  return isWon ? voice.won(state.moves.length) : wordleText[language].lost(state.puzzle.secret);
}

/** None, or one. */
export function clueSentences(state: WordleState, language: Language): string[] {
  const clue = clueOf(state);
  return clue ? [wordleText[language].clue(clue)] : [];
}

export function refusalSentence({ refusal, puzzle }: WordleState, language: Language): string | undefined {
  const text = wordleText[language];
  const free = (reason: string): string => `${reason} ${text.noTryLost}`;
  switch (refusal?.key) {
    case 'wrong-length':
      return text.wrongLength(lengthOf(puzzle));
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

/** A script gets the guess folded. */
export function tipSentence(
  { tip, request }: WordleState,
  language: Language,
  isFolded = false,
): string | undefined {
  const text = wordleText[language];
  if (!tip) return request && commonText[language].thinking;
  if (tip.guess === undefined) return text.nothingFits;
  const left = tip.among === 'answers' ? text.answersLeft(tip.left) : text.wordsLeft(tip.left);
  return `${left} ${text.suggestion(isFolded ? tip.guess : (tip.written ?? tip.guess))}`;
}

export function recordSentences(record: TrackRecord, language: Language): string[] {
  const text = wordleText[language];
  if (record.counted.played === 0) return [];
  return [
    text.played(record.counted.played, record.counted.won),
    text.streak(record.streak, record.bestStreak),
    ...(record.dailyStreak > 0 ? [text.dailyStreak(record.dailyStreak)] : []),
  ];
}

export function ruleParagraphs({ puzzle }: WordleState, language: Language): string[] {
  const text = wordleText[language];
  const { rules } = puzzle;
  const length = lengthOf(puzzle);
  const own = length === WORD_LENGTH ? text.rules : { ...text.rules, ...text.rulesWithoutDictionary };
  return [text.goal(length), ...(rules === 'hard' ? [own.standard] : []), own[rules], text.scoring];
}

const SQUARES: Record<SymbolSet, Record<Mark, string>> = {
  usual: { correct: '🟩', present: '🟨', absent: '⬜' },
  colorblind: { correct: '🟦', present: '🔶', absent: '⬜' },
  ascii: { correct: '#', present: '+', absent: '.' },
};

export function squares(look: Look, { marks }: Row): string {
  return marks.map((mark) => SQUARES[symbolSetOf(look)][mark]).join('');
}

export function squaresLegend(look: Look): string {
  return Object.entries(wordleText[look.language].marks)
    .map(([mark, meaning]) => `${SQUARES[symbolSetOf(look)][mark as Mark]} ${meaning}`)
    .join(', ');
}

export function shareLines(state: WordleState, look: Look, shareFacts: ShareFacts): string[] {
  const { puzzle, source, moves, hints } = state;
  const { language } = look;
  const outcome = outcomeOf(state);
  const [date, ...verdict] = shareWords(shareFacts, { outcome, isAssisted: hints > 0 }, language);
  const heading = [
    `${wordleLabels.title[language]} (${source.language})`,
    shareFacts.daily,
    `${outcome === 'won' ? moves.length : 'X'}/${MAX_TRIES}`,
    wordleLabels.rules[puzzle.rules][language],
    hints > 0 && wordleText[language].hints(hints),
    shareFacts.daily ? matchText[language].daily : date,
    ...verdict,
  ];
  const grid = look.screenReader ? [] : rowsOf(matchOf(state)).map((row) => squares(look, row));
  return [heading.filter(Boolean).join(' · '), ...grid];
}
