import type { Figures } from '../../../store/results.js';
import type { Progress } from '../../../core/match.js';
import type { Field } from '../buscaminas.js';
import { measure, solvedBbbv } from '../engine/measures.js';
import { parseMove } from '../engine/moves.js';

export function fieldFigures(
  field: Field,
  { left, right, double }: Figures['clicks'],
  flags: number,
): Figures {
  const { bbbv } = measure(field.mines);
  return {
    work: bbbv,
    workDone: field.status === 'won' ? bbbv : solvedBbbv(field),
    clicks: { left, right, double },
    flags,
  };
}

/** Flags alone do not begin a game. A reveal that was undone did. */
export function hasReveal({ moves, elapsedMs }: Progress): boolean {
  return elapsedMs > 0 || moves.some((move) => parseMove(move)?.kind === 'reveal');
}
