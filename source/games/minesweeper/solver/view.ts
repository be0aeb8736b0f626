/** All that the solver is told: what the player sees, and never where the mines are. */
import { type Position, makeGrid, sizeOf, toIndex } from '../../../core/grid.js';
import { type Board, type Cell, FLAG, HIDDEN, type Shape, isRevealed } from '../buscaminas.js';

/** A hidden cell, flagged or not: a flag is only the player's opinion. */
export const UNKNOWN = -1;

/** `cells` goes row by row, each `UNKNOWN` or a revealed number from 0 to 8. */
export type View = Shape & { readonly cells: Int8Array };

export function viewOf(board: Board, mineCount: number): View {
  const { width, height } = sizeOf(board);
  const cells = new Int8Array(width * height);
  let index = 0;
  for (const row of board) for (const cell of row) cells[index++] = isRevealed(cell) ? cell : UNKNOWN;
  return { width, height, mineCount, cells };
}

/** A position as the player sees it. */
export function boardOf(view: View, flags: readonly Position[] = []): Board {
  const board = makeGrid<Cell>(view, (row, column) => {
    const cell = view.cells[toIndex(view, { row, column })];
    return cell === UNKNOWN ? HIDDEN : cell;
  });
  for (const { row, column } of flags) board[row][column] = FLAG;
  return board;
}
