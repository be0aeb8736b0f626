/** The board as a game ends: the secret is uncovered peg by peg, and after a win it rains down the empty rows. */
import { range } from '../../../core/lists.js';
import type { Board } from './board.js';
import { COVERED } from './pegs.js';

export const LAST_FRAME = 12;

export function atFrame(board: Board, isWon: boolean, frame: number): Board {
  const { secret, rows, tries } = board;
  if (secret === undefined || frame >= LAST_FRAME) return board;
  const uncovered = Math.floor(((frame + 1) * secret.length) / (LAST_FRAME - 2));
  const fallen = Math.floor((frame * (tries - rows.length + secret.length)) / LAST_FRAME);
  const rain = range(isWon ? tries - rows.length : 0).map((row) => ({
    guess: [...secret].map((digit, peg) => ([0, 1].includes(fallen - row - peg) ? digit : ' ')).join(''),
  }));
  return {
    ...board,
    secret: secret.slice(0, uncovered).padEnd(secret.length, COVERED),
    rows: [...rows, ...rain],
  };
}
