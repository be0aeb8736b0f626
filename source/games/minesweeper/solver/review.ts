/** Judges a move by what the player could know when making it. */
import { type Position, toIndex, toPosition } from '../../../core/grid.js';
import { simplestSafeCell } from './deduction.js';
import { studyOf, suppose } from './suppose.js';
import { type Survey, isExact, safestCell, survey } from './survey.js';
import type { View } from './view.js';

export type Verdict = {
  /** `forced`: a guess, with nothing safe. `needless`: a risk while a cell was safe, or a certain mine. */
  readonly kind: 'certain' | 'forced' | 'needless';
  /** The chance that the move opens at least one mine. */
  readonly risk: number;
  /** The mine probability of the safest cell on the board. */
  readonly lowestRisk: number;
  /** For a needless risk, the safe cell with the simplest reason, if any cell was safe. */
  readonly safeCell: Position | undefined;
  readonly exact: boolean;
};

const JOINT_STEPS = 12_000_000;

/** Cells opened together depend on each other, so their joint risk is counted where that can be done. */
function riskOf(position: Survey, cells: readonly number[]): { risk: number; exact: boolean } {
  const { risks, frontier } = position;
  const exact = isExact(position);
  const risky = cells.filter((cell) => risks[cell] > 0);
  const highest = Math.max(0, ...risky.map((cell) => risks[cell]));
  if (risky.length <= 1 || highest === 1) return { risk: highest, exact };
  if (frontier.logLayouts === undefined) return { risk: highest, exact };

  const study = studyOf(position, frontier.logLayouts, { steps: JOINT_STEPS });
  const supposed = suppose(
    study,
    risky.map((cell) => ({ at: cell, cells: [cell], need: 0 })),
  );
  if (!supposed.ok && supposed.error.key === 'tooBig') return { risk: highest, exact: false };
  const clear = supposed.ok ? supposed.value.outcomes.at(0) : undefined;
  return { risk: clear ? Math.max(highest, Math.min(1 - clear.chance, 1 - Number.EPSILON)) : 1, exact };
}

/** `targets` are the hidden cells that the move opens. The view must come from a real game. */
export function judgeMove(view: View, targets: readonly Position[]): Verdict {
  const surveyed = survey(view);
  if (!surveyed.ok) throw new Error('A position from a real game cannot be impossible');
  const position = surveyed.value;
  const { risk, exact } = riskOf(
    position,
    targets.map((target) => toIndex(view, target)),
  );
  const safest = safestCell(position);
  const lowestRisk = safest === undefined ? 1 : position.risks[safest];
  if (risk === 0) return { kind: 'certain', risk, lowestRisk, safeCell: undefined, exact };
  const safe = simplestSafeCell(position);
  return {
    kind: safe !== undefined || risk === 1 ? 'needless' : 'forced',
    risk,
    lowestRisk,
    safeCell: safe === undefined ? undefined : toPosition(view, safe),
    exact,
  };
}
