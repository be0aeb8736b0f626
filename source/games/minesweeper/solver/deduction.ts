/** The simplest reasons why some cell is certain. */
import { type Position, toIndex } from '../../../core/grid.js';
import { weighFrontier } from './frontier.js';
import {
  MINED,
  type Marks,
  type Rule,
  UNDECIDED,
  cellsMarked,
  groupRules,
  marksOf,
  readRules,
} from './rules.js';
import { type Proof, pairProofs, singleProofs } from './simple.js';
import { smallestSets, trimProof } from './smallest-set.js';
import { type SolvedPosition, isExact, solvedPosition } from './survey.js';
import type { View } from './view.js';

export type Deduction = Proof & { readonly kind: 'single' | 'pair' | 'set' | 'count' };

/** Where a reason starts from. `risks` has all that can be proved, and `marks` what needs no more proof. */
export type Premises = {
  readonly view: View;
  readonly risks: Float64Array;
  readonly exact: boolean;
  readonly marks: Marks;
};

/** With more numbers than this, a proof by the mine count cites them all. */
const MAX_TRIMMED_RULES = 48;

/** A flag is trusted only where it is provably on a mine. */
export function premisesOf(
  view: View,
  risks: Float64Array,
  exact: boolean,
  flags: readonly number[],
): Premises {
  const marks = marksOf(view);
  for (const cell of flags) if (risks[cell] === 1) marks[cell] = MINED;
  return { view, risks, exact, marks };
}

export function premisesIn(position: SolvedPosition, flags: readonly Position[]): Premises {
  const { view, risks } = position;
  const flagged = flags.map((flag) => toIndex(view, flag));
  return premisesOf(view, risks, isExact(position), flagged);
}

/** The view must come from a real game. */
export function realPremises(view: View, flags: readonly Position[]): Premises {
  return premisesIn(solvedPosition(view), flags);
}

export function isCertain({ risks }: Premises, cell: number): boolean {
  return risks[cell] === 0 || risks[cell] === 1;
}

/** The cells that can be proved, and are not yet. */
export function provable(premises: Premises): Set<number> {
  const { marks } = premises;
  const cells = new Set<number>();
  for (let cell = 0; cell < marks.length; cell++)
    if (marks[cell] === UNDECIDED && isCertain(premises, cell)) cells.add(cell);
  return cells;
}

export function minesLeftOn({ view, marks }: Premises): number {
  return view.mineCount - cellsMarked(marks, MINED).length;
}

export function decidedBy({ safe, mines }: Proof): number[] {
  return [...safe, ...mines];
}

/** Trims the whole proof to the numbers that the mine count needs to prove any of it. */
function countProof(wanted: Proof, undecided: readonly number[], mines: number, cellCount: number): Proof {
  const risks = new Float64Array(cellCount);
  const provedBy = (rules: readonly Rule[], { safe, mines: mined }: Proof): Proof | undefined => {
    if (!weighFrontier(groupRules(rules), undecided, mines, risks).ok) return undefined;
    return {
      rules,
      safe: safe.filter((cell) => risks[cell] === 0),
      mines: mined.filter((cell) => risks[cell] === 1),
    };
  };
  const isLong = wanted.rules.length > MAX_TRIMMED_RULES;
  // The rules may be only some of the board's, and prove only some of the cells.
  const whole = isLong ? wanted : (provedBy(wanted.rules, wanted) ?? wanted);
  const prove = (rules: readonly Rule[]): Proof | undefined => {
    const proof = provedBy(rules, whole);
    return proof && (whole.safe.length > 0 ? proof.safe : proof.mines).length > 0 ? proof : undefined;
  };
  return prove([]) ?? (isLong ? whole : trimProof(whole, prove));
}

/** Every reason of the simplest kind by which the `rules` decide one of the `targets`, which must be certain. */
export function* simplestDeductions(
  premises: Premises,
  rules: readonly Rule[],
  targets: ReadonlySet<number>,
): Generator<Deduction> {
  if (targets.size === 0) return;
  const { risks, marks, exact } = premises;
  // An estimate may have missed what these rules show. Keeping to its cells keeps every answer in step.
  const isWanted = (proof: Proof): boolean =>
    (exact || decidedBy(proof).every((cell) => isCertain(premises, cell))) &&
    decidedBy(proof).some((cell) => targets.has(cell));
  const searches = [
    ['single', (): Iterable<Proof> => singleProofs(rules)],
    ['pair', (): Iterable<Proof> => pairProofs(rules)],
    ['set', (): Iterable<Proof> => smallestSets(rules, targets, marks.length)],
  ] as const;
  for (const [kind, search] of searches) {
    let isFound = false;
    for (const proof of search()) {
      if (!isWanted(proof)) continue;
      isFound = true;
      yield { kind, ...proof };
    }
    if (isFound) return;
  }
  const [safe, mines] = [0, 1].map((risk) => [...targets].filter((cell) => risks[cell] === risk));
  const undecided = cellsMarked(marks, UNDECIDED);
  yield {
    kind: 'count',
    ...countProof({ rules, safe, mines }, undecided, minesLeftOn(premises), marks.length),
  };
}

/**
 * The first cell of the first of the simplest reasons that finds a safe one. If those only find mines, the
 * same with every certain mine known.
 */
export function simplestSafeCell(position: SolvedPosition): number | undefined {
  if (position.safe.length === 0) return undefined;
  const { view, risks } = position;
  for (const given of [[], position.mines]) {
    const premises = premisesOf(view, risks, isExact(position), given);
    for (const { safe } of simplestDeductions(premises, readRules(view, premises.marks), provable(premises)))
      if (safe.length > 0) return safe.reduce((first, cell) => Math.min(first, cell));
  }
  return position.safe[0];
}
