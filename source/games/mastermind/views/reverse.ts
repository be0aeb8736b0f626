/** Reverse Mastermind in words and rows. */
import type { Language } from '../../../core/language.js';
import { range } from '../../../core/lists.js';
import { commonText } from '../../../ui/messages/common.js';
import { type Look, type Tone, tint } from '../../../ui/text/look.js';
import type { Marks } from '../engine/rules.js';
import { reverseText } from '../messages/menu.js';
import { mastermindText } from '../messages/play.js';
import { type ReverseState, faultyRows, fitsPegs, guessesOf, isSolved } from '../reducer/reverse.js';
import type { Board, BoardRow } from './board.js';
import { markSample } from './pegs.js';

/** The width of each number of a counter. */
const NUMBER_WIDTH = 3;

export function reverseBoard(state: ReverseState): Board {
  const { config, selected } = state;
  const faulty = faultyRows(state.problem);
  const isOpen = !isSolved(state) && !state.request;
  const rows = guessesOf(state).map((guess, index): BoardRow => {
    const isFaulty = faulty.includes(index);
    return isOpen && index === selected
      ? { guess, marks: state.marks, sign: ['›', isFaulty ? 'bad' : 'title'] }
      : { guess, marks: state.rows.at(index)?.marks, sign: isFaulty ? ['×', 'bad'] : undefined };
  });
  const secret = isSolved(state) ? state.rows.at(-1)?.guess : undefined;
  return { pegCount: config.pegs, tries: Math.max(config.tries, rows.length), secret, rows };
}

export function counterLabel(look: Look, state: ReverseState, field: keyof Marks): string {
  const tone = state.field === field ? 'title' : 'dim';
  return `${markSample(look, field)} ${tint(look, tone, reverseText[look.language][field].padEnd(8))}`;
}

/** The numbers to choose from for one kind of mark. */
export function counterLine(look: Look, state: ReverseState, field: keyof Marks): string {
  const tone = state.field === field ? 'selected' : 'strong';
  return range(state.config.pegs + 1)
    .map((count) => (count === state.marks[field] ? tint(look, tone, `[${count}]`) : ` ${count} `))
    .join('');
}

export function countAt(x: number): number {
  return Math.floor(x / NUMBER_WIDTH);
}

export function reverseRemark(language: Language, state: ReverseState): [Tone, string] {
  const text = reverseText[language];
  const { problem, advice, rows } = state;
  if (!fitsPegs(state.config, state.marks)) return ['bad', text.tooMany(state.config.pegs)];
  if (problem?.key === 'impossibleMarks') return ['bad', text.impossible(problem.row + 1)];
  if (problem) return ['bad', text.conflict(problem.rows.map((row) => `${row + 1}`))];
  if (!advice) return ['dim', commonText[language].thinking];
  if (isSolved(state)) return ['good', text.solved(rows.length)];
  return ['plain', rows.length === 0 ? text.intro : mastermindText[language].remaining(advice.remaining)];
}
