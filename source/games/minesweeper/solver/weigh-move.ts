/** The risk of a move, and whether it could have been avoided. */
import { type Position, toIndex } from '../../../core/grid.js';
import { studyOf, suppose } from './suppose.js';
import { type SolvedPosition, isExact, safestCell } from './survey.js';

export type Weighed = {
  /** `forced`: a guess, with nothing safe. `needless`: a risk while a cell was safe, or a certain mine. */
  readonly kind: 'certain' | 'forced' | 'needless';
  /** The chance that the move opens at least one mine. */
  readonly risk: number;
  /** The mine probability of the safest cell on the board. */
  readonly lowestRisk: number;
  readonly exact: boolean;
};

const JOINT_STEPS = 12_000_000;

/** Cells opened together depend on each other, so their joint risk is counted where that can be done. */
function riskOf(position: SolvedPosition, cells: readonly number[]): { risk: number; exact: boolean } {
  const { risks, frontier } = position;
  const exact = isExact(position);
  const risky = cells.filter((cell) => risks[cell] > 0);
  const highest = Math.max(0, ...risky.map((cell) => risks[cell]));
  if (risky.length <= 1 || highest === 1 || frontier.logLayouts === undefined)
    return { risk: highest, exact };

  const study = studyOf(position, frontier.logLayouts, { steps: JOINT_STEPS });
  const allSafe = risky.map((cell) => ({ at: cell, cells: [cell], need: 0 }));
  const supposed = suppose(study, allSafe);
  if (!supposed.ok && supposed.error.key === 'tooBig') return { risk: highest, exact: false };
  const clear = supposed.ok ? supposed.value.outcomes.at(0) : undefined;
  return { risk: clear ? Math.max(highest, Math.min(1 - clear.chance, 1 - Number.EPSILON)) : 1, exact };
}

/** The survey does not know that the board marks a cell as safe, so this counts only the layouts where it is. */
function riskBeside(
  position: SolvedPosition,
  cells: readonly number[],
  marked: number,
): ReturnType<typeof riskOf> {
  const others = cells.filter((cell) => cell !== marked);
  const alone = riskOf(position, others);
  const joint = riskOf(position, [...others, marked]);
  if (!joint.exact || alone.risk === 0 || alone.risk === 1) return alone;
  const risk = 1 - (1 - joint.risk) / (1 - position.risks[marked]);
  // What is left of a zero after dividing two equal chances.
  return { risk: risk < 1e-12 ? 0 : risk, exact: true };
}

/** `targets` are the hidden cells that the move opens, and `start` is one that the board marks as safe. */
export function weighMove(position: SolvedPosition, targets: readonly Position[], start?: Position): Weighed {
  const { view } = position;
  const cells = targets.map((target) => toIndex(view, target));
  const { risk, exact } = start ? riskBeside(position, cells, toIndex(view, start)) : riskOf(position, cells);
  const safest = safestCell(position);
  const lowestRisk = start ? 0 : safest === undefined ? 1 : position.risks[safest];
  const isNeedless = start !== undefined || position.safe.length > 0 || risk === 1;
  const kind = risk === 0 ? 'certain' : isNeedless ? 'needless' : 'forced';
  return { kind, risk, lowestRisk, exact };
}
