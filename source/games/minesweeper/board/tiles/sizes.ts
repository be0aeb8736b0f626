import type { Size } from '../../../../core/grid.js';

/** In characters, with the gap. A terminal reports the mouse by character, so none is shared by two tiles. */
export const TILE_SIZES = {
  small: { width: 2, height: 1 },
  medium: { width: 4, height: 2 },
  large: { width: 6, height: 3 },
  huge: { width: 10, height: 5 },
} as const satisfies Record<string, Size>;

export type TileSize = keyof typeof TILE_SIZES;

/** Smallest first. */
export const TILE_NAMES = Object.keys(TILE_SIZES) as TileSize[];

/** The column numbers take a row. */
export const LABEL_ROWS = 1;

/** The row numbers, and a space after them. A tight board has one column for them, in place of its last gap. */
export function labelColumns(board: Size, isTight = false): number {
  return isTight ? 1 : `${board.height}`.length + 1;
}

/** The characters that some `cells` of a `board` take, with its labels. */
export function drawnSize(board: Size, cells: Size, tile: TileSize): Size {
  const { width, height } = TILE_SIZES[tile];
  return { width: labelColumns(board) + cells.width * width, height: LABEL_ROWS + cells.height * height };
}

/** How many cells of a board fit in some characters. */
export function cellsIn(board: Size, columns: number, rows: number, tile: TileSize): Size {
  const { width, height } = TILE_SIZES[tile];
  return {
    width: Math.floor((columns - labelColumns(board)) / width),
    height: Math.floor((rows - LABEL_ROWS) / height),
  };
}
