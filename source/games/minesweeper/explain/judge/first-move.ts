/** What the player was told about where to begin. */
import type { Position } from '../../../../core/grid.js';
import { type Field, isRevealed } from '../../buscaminas.js';
import type { Recording } from '../../engine/recording.js';

/** The board's marked first cell, for as long as it is hidden: the player knows that it is safe. */
export function markedCell({ safeStart, layout: { start } }: Recording, field: Field): Position | undefined {
  if (safeStart !== 'marked' || !start || field.mines[start.row][start.column]) return undefined;
  return isRevealed(field.board[start.row][start.column]) ? undefined : start;
}

/** The index of the move that opened the board, if the player had been told that it was safe. */
export function promisedMove({ safeStart, layout: { mines, start }, moves }: Recording): number | undefined {
  const index = moves.findIndex(({ kind }) => kind !== 'flag');
  if (index < 0 || safeStart === 'none') return undefined;
  const { row, column } = moves[index];
  if (mines[row][column]) return undefined;
  return safeStart === 'anywhere' || (start?.row === row && start.column === column) ? index : undefined;
}
