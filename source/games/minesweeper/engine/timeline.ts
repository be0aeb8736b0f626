/** A game at any of its moves. */
import { type Position, sizeOf, toIndex, toPosition } from '../../../core/grid.js';
import type { Board, Cell, Field } from '../buscaminas.js';

export type CellChange = Position & { readonly before: Cell; readonly after: Cell };

/** The cells that differ. A move shares the rows that it leaves alone, so only the others are read. */
export function changesBetween(before: Board, after: Board): CellChange[] {
  const changes: CellChange[] = [];
  for (let row = 0; row < after.length; row++) {
    if (before[row] === after[row]) continue;
    for (let column = 0; column < after[row].length; column++) {
      if (before[row][column] !== after[row][column])
        changes.push({ row, column, before: before[row][column], after: after[row][column] });
    }
  }
  return changes;
}

/** The field after `step` moves. */
export type Timeline = (step: number) => Field;

/**
 * It keeps what each move changed, and goes from the step last asked for by doing or undoing those changes.
 * So a step either way costs one move, and memory grows with the cells and moves, not with their product.
 */
export function timeline<Move>(
  first: Field,
  moves: readonly Move[],
  apply: (field: Field, move: Move) => Field,
): Timeline {
  const size = sizeOf(first.board);
  // Flat lists, since an object a move would take ten times the room. A step's changes end at `ends[step]`.
  const cells: number[] = [];
  const befores: Cell[] = [];
  const afters: Cell[] = [];
  const ends = new Uint32Array(moves.length + 1);
  const safeLeft = new Uint32Array(moves.length + 1).fill(first.safeLeft);
  let field = first;
  let playedUntil = 0;
  moves.forEach((move, index) => {
    const next = apply(field, move);
    for (const change of changesBetween(field.board, next.board)) {
      cells.push(toIndex(size, change));
      befores.push(change.before);
      afters.push(change.after);
    }
    ends[index + 1] = cells.length;
    safeLeft[index + 1] = next.safeLeft;
    if (next.status === 'playing') playedUntil = index + 1;
    field = next;
  });
  const last = field;
  let known = moves.length;
  return (step) => {
    if (step === known) return field;
    const board = [...field.board];
    const put = (index: number, cell: Cell): void => {
      const { row, column } = toPosition(size, index);
      if (board[row] === field.board[row]) board[row] = [...board[row]];
      (board[row] as Cell[])[column] = cell;
    };
    for (let change = ends[known]; change < ends[step]; change++) put(cells[change], afters[change]);
    for (let change = ends[known] - 1; change >= ends[step]; change--) put(cells[change], befores[change]);
    known = step;
    return (field = { ...(step > playedUntil ? last : first), safeLeft: safeLeft[step], board });
  };
}
