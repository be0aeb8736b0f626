import { range } from './lists.js';

/** A list of rows, each a list of cells. */
export type Grid<Item> = readonly (readonly Item[])[];

/** From 0 in the code; from 1 wherever a player or a script sees it. */
export type Position = { readonly row: number; readonly column: number };

export type Size = { readonly width: number; readonly height: number };

export function makeGrid<Item>(size: Size, item: (row: number, column: number) => Item): Item[][] {
  const columns = range(size.width);
  return range(size.height).map((row) => columns.map((column) => item(row, column)));
}

export function sizeOf(grid: Grid<unknown>): Size {
  return { width: grid[0].length, height: grid.length };
}

export function middleOf({ width, height }: Size): Position {
  return { row: (height - 1) >> 1, column: (width - 1) >> 1 };
}

export function isInside({ width, height }: Size, { row, column }: Position): boolean {
  return row >= 0 && row < height && column >= 0 && column < width;
}

export function samePosition(one: Position | undefined, other: Position | undefined): boolean {
  return one?.row === other?.row && one?.column === other?.column;
}

/** For sorting: row by row, and from the left. */
export function inReadingOrder(one: Position, other: Position): number {
  return one.row - other.row || one.column - other.column;
}

/** In moves of a king. */
export function distance(one: Position, other: Position): number {
  return Math.max(Math.abs(one.row - other.row), Math.abs(one.column - other.column));
}

/** The up to eight cells that touch one. */
export function neighbours({ width, height }: Size, at: Position): Position[] {
  const found: Position[] = [];
  for (let row = Math.max(0, at.row - 1); row <= Math.min(height - 1, at.row + 1); row++) {
    for (let column = Math.max(0, at.column - 1); column <= Math.min(width - 1, at.column + 1); column++) {
      if (row !== at.row || column !== at.column) found.push({ row, column });
    }
  }
  return found;
}

/** Cells numbered row by row, for the code that works on flat arrays. */
export function toIndex({ width }: Size, { row, column }: Position): number {
  return row * width + column;
}

export function toPosition({ width }: Size, index: number): Position {
  return { row: Math.floor(index / width), column: index % width };
}

/** The grid with one cell changed. The other rows are shared, so a move costs a row and not a board. */
export function withCell<Item>(grid: Grid<Item>, { row, column }: Position, item: Item): Grid<Item> {
  return grid.with(row, grid[row].with(column, item));
}
