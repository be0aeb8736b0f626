/** Why a move was a risk, from the numbers beside it. */
import { type Position, distance, toIndex, toPosition } from '../../../../core/grid.js';
import { type Premises, provable } from '../../solver/deduction.js';
import { answerFor, stepTo } from './explain-cell.js';
import { lowest } from './places.js';
import type { MoveContext } from './played.js';
import type { CellAnswer, Step } from './step.js';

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

export function reasonFor(premises: Premises, targets: readonly Position[], played: MoveContext): Reason {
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
