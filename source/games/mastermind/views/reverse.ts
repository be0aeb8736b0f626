/** Reverse Mastermind in words and rows. */
import { range } from '../../../core/lists.js';
import { commonText } from '../../../ui/messages/common.js';
import { type Look, type Tone, tint } from '../../../ui/text/look.js';
import type { Marks } from '../engine/rules.js';
import { reverseText } from '../messages/menu.js';
import { mastermindText } from '../messages/play.js';
import { type ReverseState, faultyRows, fitsPegs, guessesOf, isSolved } from '../reducer/reverse.js';
import type { Board, BoardRow } from './board.js';
import { pegs } from './pegs.js';

/** The width of a counter's label, and of each of its numbers. */
export const COUNTER = { label: 12, number: 3 };

export function reverseBoard(look: Look, state: ReverseState): Board {
  const { config, selected } = state;
  const faulty = faultyRows(state.problem);
  const isOpen = !isSolved(state) && !state.request;
  const rows = guessesOf(state).map((guess, index): BoardRow => {
    const isFaulty = faulty.includes(index);
    const row = { pegs: pegs(look, guess), beside: isFaulty ? tint(look, 'bad', '×') : undefined };
    return isOpen && index === selected
      ? { ...row, marks: state.marks, sign: ['›', 'title'] }
      : { ...row, marks: state.rows.at(index)?.marks, sign: [' ', isFaulty ? 'bad' : 'dim'] };
  });
  const secret = isSolved(state) ? state.rows.at(-1)?.guess : undefined;
  return { pegCount: config.pegs, tries: Math.max(config.tries, rows.length), secret, rows };
}

/** The numbers to choose from for one kind of mark. */
export function counterLine(look: Look, state: ReverseState, field: keyof Marks): string {
  const isActive = state.field === field;
  const label = `${isActive ? '›' : ' '} ${field === 'black' ? '●' : '○'} ${reverseText[look.language][field]}`;
  const numbers = range(state.config.pegs + 1).map((count) =>
    count === state.marks[field] ? tint(look, isActive ? 'selected' : 'strong', `[${count}]`) : ` ${count} `,
  );
  return tint(look, isActive ? 'title' : 'plain', label.padEnd(COUNTER.label)) + numbers.join('');
}

export function reverseRemark({ language }: Look, state: ReverseState): [Tone, string] {
  const text = reverseText[language];
  const { problem, advice, rows } = state;
  if (!fitsPegs(state.config, state.marks)) return ['bad', text.tooMany(state.config.pegs)];
  if (problem?.key === 'impossibleMarks') return ['bad', text.impossible(problem.row + 1)];
  if (problem) return ['bad', text.conflict(problem.rows.map((row) => `${row + 1}`))];
  if (!advice) return ['dim', commonText[language].thinking];
  if (isSolved(state)) return ['good', text.solved(rows.length)];
  return ['plain', rows.length === 0 ? text.intro : mastermindText[language].remaining(advice.remaining)];
}
