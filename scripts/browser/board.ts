/** A Beginner board on a visitor's screen, and its mines as the room has stored them. */
import assert from 'node:assert/strict';
import { type Position, makeGrid } from '../../source/core/grid.js';
import { type Field, type Mines, isRevealed } from '../../source/games/minesweeper/buscaminas.js';
import { parseCode } from '../../source/games/minesweeper/formats/code.js';
import { type Served, savesIn } from '../../test/support/served.js';
import type { Place, Tab } from './tab.js';

export const BEGINNER = { width: 9, height: 9 };
export const CELLS: Position[] = makeGrid(BEGINNER, (row, column) => ({ row, column })).flat();
export const RULER = /1 +2 +3 +4 +5 +6 +7 +8 +9/;

type Screen = Pick<Tab, 'lines'>;

/** By the numbers along the board's top and left. */
export function placeOf(screen: Screen, { row, column }: Position): Place {
  const lines = screen.lines();
  const top = lines.findIndex((line) => RULER.test(line));
  const left = lines[top].search(RULER);
  return {
    x: lines[top].indexOf(`${column + 1}`, left),
    y: lines.findIndex((line, y) => y > top && line.slice(0, left).trim() === `${row + 1}`),
  };
}

export function shownAt(screen: Screen, cell: Position): string {
  const { x, y } = placeOf(screen, cell);
  return screen.lines()[y][x] ?? ' ';
}

export function shows(screen: Screen, { board }: Field): boolean {
  return CELLS.every((cell) => {
    const content = board[cell.row][cell.column];
    return content === 0 || !isRevealed(content) || shownAt(screen, cell) === `${content}`;
  });
}

/** Whether a cell is still to be opened. */
export function isLeft({ board, mines }: Field, { row, column }: Position): boolean {
  return !mines[row][column] && !isRevealed(board[row][column]);
}

/** A round is stored once a move has been made in it. */
export function storedBoard(room: Served): { mines: Mines; start: Position } {
  const layout = parseCode(savesIn(room).find(({ game }) => game === 'mines')?.puzzle.board ?? '');
  assert(layout.ok && layout.value.start);
  return { mines: layout.value.mines, start: layout.value.start };
}
