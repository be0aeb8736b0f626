/** The Minesweeper engine: what a board is, and what revealing a cell does to it. */
import {
  type Grid,
  type Position,
  type Size,
  makeGrid,
  neighbours,
  sizeOf,
  toIndex,
  withCell,
} from '../../core/grid.js';
import { range } from '../../core/lists.js';
import type { Status } from '../../core/match.js';
import { type Random, sample } from '../../core/random.js';

export const HIDDEN = '#';
export const FLAG = 'F';
export const MINE = '*';
export const WRONG_FLAG = 'X';

/** What the player sees of a cell. A number is a revealed cell's count of adjacent mines. */
export type Cell = number | typeof HIDDEN | typeof FLAG | typeof MINE | typeof WRONG_FLAG;
export type Board = Grid<Cell>;
export type Mines = Grid<boolean>;

/** A board to be dealt. */
export type Shape = Size & { readonly mineCount: number };

/** A dealt board, with the cell to open first if it has one. */
export type Layout = { readonly mines: Mines; readonly start?: Position };

export type Field = {
  readonly mines: Mines;
  readonly board: Board;
  /** Safe cells still to reveal. */
  readonly safeLeft: number;
  readonly status: Status;
  /** The mine that ended the game. */
  readonly exploded?: Position;
};

/** Mines placed uniformly at random, one a cell at most, and none on `keepClear`. */
export function placeMines(shape: Shape, random: Random, keepClear: readonly Position[] = []): Mines {
  const clear = new Set(keepClear.map((position) => toIndex(shape, position)));
  const free = range(shape.width * shape.height).filter((index) => !clear.has(index));
  const mines = makeGrid(shape, () => false);
  for (const index of sample(free, shape.mineCount, random)) {
    mines[Math.floor(index / shape.width)][index % shape.width] = true;
  }
  return mines;
}

/** A board that was dealt around a cell, which is its first one unless it holds a mine. */
export function layoutFrom(mines: Mines, start: Position): Layout {
  return mines[start.row][start.column] ? { mines } : { mines, start };
}

export function countMines(mines: Mines): number {
  let count = 0;
  for (const row of mines) for (const mine of row) if (mine) count++;
  return count;
}

export function shapeOf(mines: Mines): Shape {
  return { ...sizeOf(mines), mineCount: countMines(mines) };
}

export function countSafe({ width, height, mineCount }: Shape): number {
  return width * height - mineCount;
}

export function countAdjacentMines(mines: Mines, row: number, column: number): number {
  let count = mines[row][column] ? -1 : 0;
  const lastRow = Math.min(mines.length - 1, row + 1);
  const lastColumn = Math.min(mines[row].length - 1, column + 1);
  for (let y = Math.max(0, row - 1); y <= lastRow; y++) {
    for (let x = Math.max(0, column - 1); x <= lastColumn; x++) if (mines[y][x]) count++;
  }
  return count;
}

export function createField(mines: Mines): Field {
  const shape = shapeOf(mines);
  return {
    mines,
    board: makeGrid<Cell>(shape, () => HIDDEN),
    safeLeft: countSafe(shape),
    status: 'playing',
  };
}

export function isRevealed(cell: Cell): cell is number {
  return typeof cell === 'number';
}

export function touchesNumber(board: Board, at: Position): boolean {
  return neighbours(sizeOf(board), at).some(({ row, column }) => isRevealed(board[row][column]));
}

export function flagsOn(board: Board): Position[] {
  const flags: Position[] = [];
  board.forEach((cells, row) => {
    for (let column = cells.indexOf(FLAG); column >= 0; column = cells.indexOf(FLAG, column + 1))
      flags.push({ row, column });
  });
  return flags;
}

/** What the mine counter shows: mines less flags. A win accounts for them all. */
export function minesLeftIn({ board, status }: Field, mineCount: number): number {
  return status === 'won' ? 0 : mineCount - flagsOn(board).length;
}

/** The field once `count` more safe cells show on `board`. */
export function withRevealed(field: Field, board: Board, count: number): Field {
  const safeLeft = field.safeLeft - count;
  return { ...field, board, safeLeft, status: safeLeft === 0 ? 'won' : 'playing' };
}

/** Reveals one hidden cell and no other. */
export function revealCell(field: Field, at: Position): Field {
  if (field.status !== 'playing' || field.board[at.row][at.column] !== HIDDEN) return field;
  if (field.mines[at.row][at.column]) return { ...field, status: 'lost', exploded: at };
  return withRevealed(
    field,
    withCell(field.board, at, countAdjacentMines(field.mines, at.row, at.column)),
    1,
  );
}

/** The board to show. Once the game is over it has every mine, and tells which flags were wrong. */
export function visibleBoard({ board, mines, status }: Field): Board {
  if (status === 'playing') return board;
  return board.map((cells, row) =>
    cells.map((cell, column) => {
      if (cell === FLAG) return mines[row][column] ? FLAG : WRONG_FLAG;
      return mines[row][column] ? MINE : cell;
    }),
  );
}
