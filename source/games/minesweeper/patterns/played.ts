/** What else was true of a move than the cells that it opened. It is light: no solver is loaded for it. */
import { type Position, neighbours, sizeOf } from '../../../core/grid.js';
import { FLAG, type Field, flagsOn, isRevealed } from '../buscaminas.js';
import type { Move } from '../engine/moves.js';

export type Played = {
  readonly flags: readonly Position[];
  /** For a chord: its number, and the flags around it that were on no mine, as the loss shows. */
  readonly chord?: { readonly at: Position; readonly wrongFlags: readonly Position[] };
  /** The cell that the board marks as safe, while it is hidden. */
  readonly start?: Position;
};

export function playedOf(
  { board, mines }: Field,
  { kind, row, column }: Move,
  markedStart?: Position,
): Played {
  const flags = flagsOn(board);
  const start =
    markedStart && !isRevealed(board[markedStart.row][markedStart.column]) ? markedStart : undefined;
  if (kind !== 'chord') return { flags, start };
  const wrongFlags = neighbours(sizeOf(board), { row, column }).filter(
    (at) => board[at.row][at.column] === FLAG && !mines[at.row][at.column],
  );
  return { flags, start, chord: { at: { row, column }, wrongFlags } };
}
