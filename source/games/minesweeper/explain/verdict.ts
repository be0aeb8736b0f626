/** Judges a move by what the player could know when making it, and says why. */
import { type Position, distance, toIndex, toPosition } from '../../../core/grid.js';
import { type Premises, premisesIn, provable, simplestSafeCell } from '../solver/deduction.js';
import { type SolvedPosition, solvedPosition } from '../solver/survey.js';
import type { View } from '../solver/view.js';
import { type Weighed, weighMove } from '../solver/weigh-move.js';
import { answerFor, stepTo } from './patterns/explain-cell.js';
import { lowest } from './patterns/places.js';
import type { MoveContext } from './patterns/played.js';
import type { CellAnswer, Pattern, Step } from './patterns/step.js';

// Why a move was a risk, from the numbers beside it.

export type Reason = {
  /** What could be known of the riskiest cell opened, or of a chord's wrong flag. */
  readonly answer: CellAnswer;
  /** The chord that trusted flags which were on no mine. */
  readonly chord?: {
    readonly at: Position;
    readonly value: number;
    readonly wrongFlags: readonly Position[];
  };
  /** The marked first cell, which was passed over. */
  readonly start?: Position;
  /** Where nothing decided the cell: the nearest one that was safe. */
  readonly instead?: { readonly cell: Position; readonly step: Step };
};

export function nearestSafe(premises: Premises, to: Position): number | undefined {
  const safe = [...provable(premises)].filter((cell) => premises.risks[cell] === 0);
  return lowest(safe, (cell) => {
    const at = toPosition(premises.view, cell);
    return [distance(at, to), Math.hypot(at.row - to.row, at.column - to.column)];
  });
}

/** The cell that a risky move is explained by: a flag that was provably wrong, or else a mine that was certain. */
export function culpritOf(
  { view, risks }: Premises,
  targets: readonly Position[],
  { chord }: MoveContext,
): number {
  const opened = targets.map((at) => toIndex(view, at));
  const flags = (chord?.wrongFlags ?? []).map((at) => toIndex(view, at));
  return (
    flags.find((cell) => risks[cell] === 0) ??
    opened.find((cell) => risks[cell] === 1) ??
    lowest(flags, (cell) => [risks[cell]]) ??
    lowest(opened, (cell) => [-risks[cell]]) ??
    opened[0]
  );
}

function reasonFor(premises: Premises, targets: readonly Position[], played: MoveContext): Reason {
  const { view } = premises;
  const answer = answerFor(premises, culpritOf(premises, targets, played));
  const chord = played.chord?.wrongFlags.length
    ? { ...played.chord, value: view.cells[toIndex(view, played.chord.at)] }
    : undefined;
  if (answer.kind !== 'undecided') return { answer, chord };
  if (played.start) return { answer, chord, start: played.start };
  const safe = nearestSafe(premises, answer.cell);
  if (safe === undefined) return { answer, chord };
  return { answer, chord, instead: { cell: toPosition(view, safe), step: stepTo(premises, safe) } };
}

/** The step that was missed. */
export function missedStep({ answer, instead }: Reason): Step | undefined {
  return 'step' in answer ? answer.step : instead?.step;
}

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
