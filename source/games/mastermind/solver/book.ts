import type { Code, Config, Row } from '../engine/rules.js';
import { BOOK, OPENING_5X8 } from './book-data.js';
import { type Canonical, canonical, restore } from './symmetry.js';

/** The book is for 4 pegs and 6 colours with repeats, where perfect play never needs more guesses than this. */
export const BOOK_WORST = 5;

export function hasBook({ pegs, colors, repeats }: Config): boolean {
  return pegs === 4 && colors === 6 && repeats;
}

function formOf(rows: readonly Row[]): Canonical {
  const guesses = rows.map((row) => row.guess);
  return canonical(guesses, 4);
}

/** The same for every history that differs only in the order of pegs and the names of colours. */
export function bookKey(rows: readonly Row[]): string {
  const { text } = formOf(rows);
  return rows
    .map(({ marks }, row) => `${text.slice(4 * row, 4 * row + 4)}:${marks.black}${marks.white}`)
    .join(' ');
}

export function bookGuess(rows: readonly Row[]): Code | undefined {
  const guess = BOOK[bookKey(rows)];
  return guess && restore(guess, formOf(rows));
}

/** At 5 pegs and 8 colours, looking one move ahead misjudges the openings, so each was played out in full. */
export function testedOpening({ pegs, colors, repeats }: Config): Code | undefined {
  return pegs === 5 && colors === 8 && repeats ? OPENING_5X8 : undefined;
}
