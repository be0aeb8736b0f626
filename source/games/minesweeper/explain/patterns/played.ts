/** What else was true of a move than the cells that it opened. It is light: no solver is loaded for it. */
import type { Position } from '../../../../core/grid.js';
import { FLAG, type Field, flagsOn } from '../../buscaminas.js';
import { type Move, cellsAround } from '../../engine/moves.js';

export type MoveContext = {
  readonly flags: readonly Position[];
  /** For a chord: its number, and the flags around it that were on no mine, as the loss shows. */
  readonly chord?: { readonly at: Position; readonly wrongFlags: readonly Position[] };
  /** The cell that the board marks as safe, while it is hidden. */
  readonly start?: Position;
};

export function contextOf(
  { board, mines }: Field,
  { kind, row, column }: Move,
  start?: Position,
): MoveContext {
  const flags = flagsOn(board);
  if (kind !== 'chord') return { flags, start };
  const at = { row, column };
  const wrongFlags = cellsAround(board, at, FLAG).filter((flag) => !mines[flag.row][flag.column]);
  return { flags, start, chord: { at, wrongFlags } };
}
