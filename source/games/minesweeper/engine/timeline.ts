/** A game at any of its moves. */
import type { Position } from '../../../core/grid.js';
import type { Board, Cell, Field } from '../buscaminas.js';

export type Change = Position & { readonly before: Cell; readonly after: Cell };

/** The cells that differ. A move shares the rows that it leaves alone, so only the others are read. */
export function changesBetween(before: Board, after: Board): Change[] {
  const changes: Change[] = [];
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
  const changes: Change[][] = [];
  const rests: Omit<Field, 'board'>[] = [first];
  let field = first;
  for (const move of moves) {
    const { board, ...rest } = apply(field, move);
    changes.push(changesBetween(field.board, board));
    rests.push(rest);
    field = { ...rest, board };
  }

  let known = moves.length;
  return (step) => {
    if (step === known) return field;
    const board = [...field.board];
    const put = ({ row, column }: Position, cell: Cell): void => {
      if (board[row] === field.board[row]) board[row] = [...board[row]];
      (board[row] as Cell[])[column] = cell;
    };
    while (known < step) for (const change of changes[known++]) put(change, change.after);
    while (known > step) for (const change of changes[--known]) put(change, change.before);
    return (field = { ...rests[step], board });
  };
}
