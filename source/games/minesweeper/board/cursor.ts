import { type Position, sizeOf, toIndex, toPosition } from '../../../core/grid.js';
import { clamp } from '../../../core/lists.js';
import { type Board, HIDDEN, touchesNumber } from '../buscaminas.js';

const STEPS = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  top: [-Infinity, 0],
  bottom: [Infinity, 0],
  first: [0, -Infinity],
  last: [0, Infinity],
};

export type Direction = keyof typeof STEPS | 'next' | 'previous';

export function isDirection(name: string): name is Direction {
  return name in STEPS || name === 'next' || name === 'previous';
}

/** The next hidden cell that touches a number, in reading order and round the end; failing that, any hidden one. */
function unfinished(board: Board, from: Position, step: 1 | -1): Position {
  const size = sizeOf(board);
  const cells = size.width * size.height;
  let fallback: Position | undefined;
  for (let distance = 1; distance <= cells; distance++) {
    const at = toPosition(size, (toIndex(size, from) + step * distance + cells) % cells);
    if (board[at.row][at.column] !== HIDDEN) continue;
    if (touchesNumber(board, at)) return at;
    fallback ??= at;
  }
  return fallback ?? from;
}

export function moveCursor(board: Board, from: Position, direction: Direction): Position {
  if (direction === 'next' || direction === 'previous')
    return unfinished(board, from, direction === 'next' ? 1 : -1);
  const [down, across] = STEPS[direction];
  return {
    row: clamp(from.row + down, 0, board.length - 1),
    column: clamp(from.column + across, 0, board[0].length - 1),
  };
}
