/** A drill as an attempt keeps it. */
import { makeMove, parseMove } from '../../engine/notation.js';
import { makePosition, parsePosition } from '../../formats/position.js';
import { type Drill, drillAt } from '../drills/drill.js';
import type { DrillAttempt } from './attempts.js';

export function storedDrill({ view, flags, focus }: Drill): { position: string; focus: string } {
  return { position: makePosition(view, flags), focus: makeMove({ ...focus, kind: 'reveal' }) };
}

/** Nothing if what was stored is no drill. */
export function restoreDrill({
  position = '',
  focus = '',
}: Pick<DrillAttempt, 'position' | 'focus'>): Drill | undefined {
  const [parsed, cell] = [parsePosition(position), parseMove(focus)];
  return parsed.ok && cell
    ? drillAt(parsed.value.view, parsed.value.flags, { row: cell.row, column: cell.column })
    : undefined;
}
