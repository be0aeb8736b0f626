import { type Position, sizeOf, toIndex, toPosition } from '../../../core/grid.js';
import { clamp, range } from '../../../core/lists.js';
import { type Board, HIDDEN, touchesNumber } from '../buscaminas.js';
import { MAX_SIDE } from '../constants.js';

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

export function moveCursor(board: Board, from: Position, direction: Direction, times = 1): Position {
  if (direction === 'next' || direction === 'previous')
    return range(times).reduce((at) => unfinished(board, at, direction === 'next' ? 1 : -1), from);
  const [down, across] = STEPS[direction];
  return {
    row: clamp(from.row + times * down, 0, board.length - 1),
    column: clamp(from.column + times * across, 0, board[0].length - 1),
  };
}

/** No side of a board is longer. */
const MOST_COUNT = MAX_SIDE;

/** What a key with no command means as vi reads it, after the `count` typed so far: more of it, or a jump. */
export function viKey(key: string, count: number): number | Direction | undefined {
  if (key === '$') return 'last';
  if (key === '0' && count === 0) return 'first';
  return /^\d$/.test(key) ? Math.min(MOST_COUNT, 10 * count + Number(key)) : undefined;
}
