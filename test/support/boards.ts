import type { Board } from '../../source/games/minesweeper/buscaminas.js';
import { answer } from '../../source/games/minesweeper/explain/answers.js';
import { type MinesAction, reduceMines } from '../../source/games/minesweeper/mines/reducer/reducer.js';
import type { MinesState } from '../../source/games/minesweeper/mines/reducer/state.js';
import type { Look } from '../../source/ui/text/look.js';
import { LOOKS } from './looks.js';

export const minesOf = (...rows: string[]) => rows.map((row) => [...row].map((cell) => cell === '*'));
export const rowsOf = (board: Board) => board.map((row) => row.join(''));

export const COLOR = LOOKS.usual;
export const PLAIN: Look = { ...COLOR, color: false, emphasis: false };

/** Reduces as a front end does, answering the coach. A string is a typed move. */
export function after(state: MinesState, ...actions: (string | MinesAction)[]) {
  return actions.reduce<MinesState>((before, action) => {
    const next = reduceMines(
      before,
      typeof action === 'string' ? { type: 'typed', text: action, now: 0 } : action,
    );
    return next.request ? reduceMines(next, answer(next.request)) : next;
  }, state);
}
