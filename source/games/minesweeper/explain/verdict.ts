/** Judges a move by what the player could know when making it, and says why. */
import { type Position, toPosition } from '../../../core/grid.js';
import { type Reason, missedStep, reasonFor } from './patterns/mistake.js';
import type { Pattern } from './patterns/names.js';
import type { MoveContext } from './patterns/played.js';
import { premisesIn, simplestSafeCell } from '../solver/deduction.js';
import { type SolvedPosition, solvedPosition } from '../solver/survey.js';
import type { View } from '../solver/view.js';
import { type Weighed, weighMove } from '../solver/weigh-move.js';

export type Verdict = Weighed & {
  /** For a needless risk, the safe cell with the simplest reason, if any cell was safe. */
  readonly safeCell?: Position;
  /** For a risk that was judged with what was `MoveContext`. */
  readonly reason?: Reason;
  /** The pattern that the reason says was missed. */
  readonly pattern?: Pattern;
};

/** The verdict with a safe cell and, given what was played, its reason. That is most of the work. */
export function explainMove(
  position: SolvedPosition,
  targets: readonly Position[],
  played?: MoveContext,
): Verdict {
  const { view } = position;
  const weighed = weighMove(position, targets, played?.start);
  if (weighed.kind === 'certain') return weighed;
  const safe = simplestSafeCell(position);
  const verdict = { ...weighed, safeCell: safe === undefined ? played?.start : toPosition(view, safe) };
  if (!played) return verdict;
  const reason = reasonFor(premisesIn(position, played.flags), targets, played);
  return { ...verdict, reason, pattern: missedStep(reason)?.pattern };
}

export function judgeMove(view: View, targets: readonly Position[], played?: MoveContext): Verdict {
  return explainMove(solvedPosition(view), targets, played);
}
