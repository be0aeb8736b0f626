/** The moves of a match, newest first. Adding one or taking one back costs the same however many there are. */
import { sizeOf, withCell } from '../../../../core/grid.js';
import { type Board, type Cell, FLAG, type Field, HIDDEN, isRevealed } from '../../buscaminas.js';
import type { TimedMove } from '../../engine/recording.js';

export type Log = {
  readonly length: number;
  readonly last?: {
    readonly move: TimedMove;
    /** The indexes of the cells that it opened, as `~index` for one that had a flag. */
    readonly opened: readonly number[];
    readonly earlier: Log;
  };
};

export const EMPTY_LOG: Log = { length: 0 };

const NONE: readonly number[] = [];

/** A move copies only the rows that it changes, so the others need no look. */
function openedBetween(before: Board, after: Board): number[] {
  const opened: number[] = [];
  after.forEach((cells, row) => {
    if (cells === before[row]) return;
    cells.forEach((cell, column) => {
      const index = row * cells.length + column;
      if (isRevealed(cell) && cell !== before[row][column])
        opened.push(before[row][column] === FLAG ? ~index : index);
    });
  });
  return opened;
}

export function withMove(earlier: Log, move: TimedMove, before: Field, after: Field): Log {
  const opened = move.kind === 'flag' ? NONE : openedBetween(before.board, after.board);
  return { length: earlier.length + 1, last: { move, opened, earlier } };
}

/** The field as it was before a move, from the one that it left. */
export function fieldBefore(
  { mines, board, safeLeft }: Field,
  { move, opened }: NonNullable<Log['last']>,
): Field {
  if (move.kind === 'flag') {
    const cell = board[move.row][move.column] === FLAG ? HIDDEN : FLAG;
    return { mines, board: withCell<Cell>(board, move, cell), safeLeft, status: 'playing' };
  }
  const { width } = sizeOf(board);
  const rows = [...board];
  for (const code of opened) {
    const index = code < 0 ? ~code : code;
    const row = Math.floor(index / width);
    if (rows[row] === board[row]) rows[row] = [...board[row]];
    (rows[row] as Cell[])[index % width] = code < 0 ? FLAG : HIDDEN;
  }
  return { mines, board: rows, safeLeft: safeLeft + opened.length, status: 'playing' };
}

/** Oldest first, without the first `skipped`. */
export function movesIn(log: Log, skipped = 0): TimedMove[] {
  const moves: TimedMove[] = [];
  for (let rest = log; rest.last && rest.length > skipped; rest = rest.last.earlier)
    moves.push(rest.last.move);
  return moves.reverse();
}

/** How many first moves two logs of one match have in common. */
export function sharedLength(one: Log, other: Log): number {
  let [longer, shorter] = [one, other];
  while (longer !== shorter) {
    if (longer.length < shorter.length) [longer, shorter] = [shorter, longer];
    if (!longer.last) return 0;
    longer = longer.last.earlier;
  }
  return longer.length;
}
