/** The part of a board that is in view. */
import type { Grid, Position, Size } from '../../core/grid.js';
import { clamp } from '../../core/lists.js';
import type { Space } from '../../world/terminal.js';

export type Viewport = Size & { readonly top: number; readonly left: number };

/** A way of drawing a board. */
export type Skin<Cell> = {
  readonly draw: (cells: Grid<Cell>, viewport: Viewport) => string[];
  /** The cell under a place in the drawing, for a skin that takes clicks. */
  readonly cellAt?: (x: number, y: number, cells: Grid<Cell>, viewport: Viewport) => Position | undefined;
};

/** Cells kept in view beyond the focus, so that its neighbours can be read. */
const MARGIN = 2;

/** A board left in the scrollback must not wrap, and may be taller than the window but not endless. */
export function farewellSpace({ columns, rows }: Space): Space {
  return { columns, rows: Math.max(rows, 60) };
}

export function wholeBoard(board: Size): Viewport {
  return { top: 0, left: 0, width: board.width, height: board.height };
}

/** Moved by some cells, as large as `capacity` allows, and inside the board. */
export function scrolled(
  { top, left }: Viewport,
  board: Size,
  capacity: Size,
  down: number,
  across: number,
): Viewport {
  const width = clamp(capacity.width, 1, board.width);
  const height = clamp(capacity.height, 1, board.height);
  return {
    width,
    height,
    top: clamp(top + down, 0, board.height - height),
    left: clamp(left + across, 0, board.width - width),
  };
}

export function centredOn({ row, column }: Position, board: Size, capacity: Size): Viewport {
  return scrolled(
    wholeBoard(board),
    board,
    capacity,
    row - (capacity.height >> 1),
    column - (capacity.width >> 1),
  );
}

function marginOf(length: number): number {
  return Math.min(MARGIN, (length - 1) >> 1);
}

/** Moved as little as it takes to show `focus`. */
export function following(viewport: Viewport, board: Size, focus: Position): Viewport {
  const follow = (start: number, length: number, all: number, at: number): number =>
    clamp(clamp(start, at + marginOf(length) + 1 - length, at - marginOf(length)), 0, all - length);
  return {
    ...viewport,
    top: follow(viewport.top, viewport.height, board.height, focus.row),
    left: follow(viewport.left, viewport.width, board.width, focus.column),
  };
}

/** The nearest cell to `at` that the viewport can follow without moving. */
export function keptInView(viewport: Viewport, board: Size, at: Position): Position {
  const keep = (start: number, length: number, all: number, index: number): number =>
    clamp(
      index,
      start === 0 ? 0 : start + marginOf(length),
      start + length - 1 - (start + length === all ? 0 : marginOf(length)),
    );
  return {
    row: keep(viewport.top, viewport.height, board.height, at.row),
    column: keep(viewport.left, viewport.width, board.width, at.column),
  };
}
