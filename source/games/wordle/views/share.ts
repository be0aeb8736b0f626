/** A match as squares, which give no letter away. */
import { matchText } from '../../../arcade/messages/match.js';
import { shareWords } from '../../../arcade/views/occasion.js';
import type { ShareFacts } from '../../../core/match.js';
import { type Look, type SymbolSet, symbolSetOf } from '../../../ui/text/look.js';
import { MAX_TRIES, type Mark, type Row, rowsOf } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';
import { wordleText } from '../messages/play.js';
import { type WordleState, matchOf, outcomeOf } from '../reducer.js';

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
