/** The next step and its reason, as plain data for a sentence and for marks on the board. */
import { type Position, toIndex, toPosition } from '../../../core/grid.js';
import { placed } from './patterns/places.js';
import { simplestNamed } from './patterns/simplest.js';
import type { Step } from './patterns/step.js';
import { stepOf } from './patterns/tell.js';
import { type Deduction, premisesIn } from '../solver/deduction.js';
import { type GuessReason, chooseGuess } from '../solver/guess.js';
import { safestCell, survey } from '../solver/survey.js';
import type { View } from '../solver/view.js';

/** Nothing is certain. The `cell` may carry a flag, and need not be the one with the `lowestRisk`. */
type Guess = Omit<Step, 'pattern'> & {
  readonly kind: 'guess';
  readonly pattern: undefined;
  readonly cell: Position;
  readonly risk: number;
  readonly lowestRisk: number;
  readonly reason: GuessReason;
  readonly exact: boolean;
};

export type Hint = ((Step & { readonly kind: Deduction['kind'] }) | Guess) & {
  /** Every flag on the board that is provably on a safe cell. */
  readonly wrongFlags: readonly Position[];
};

/**
 * Of the simplest steps, the one nearest to `near`. Nothing if the position is impossible, or if only flagged
 * mines are left.
 */
export function findHint(view: View, flags: readonly Position[], near?: Position): Hint | undefined {
  const surveyed = survey(view);
  if (!surveyed.ok) return undefined;
  const position = surveyed.value;
  const premises = premisesIn(position, flags);
  const { risks, exact } = premises;
  const onSafeCells = flags.map((flag) => toIndex(view, flag)).filter((cell) => risks[cell] === 0);
  const wrongFlags = placed(view, onSafeCells);
  const named = simplestNamed(premises, near);
  if (named) return { kind: named.kind, ...stepOf(premises, named), wrongFlags };

  const guess = chooseGuess(position);
  return (
    guess && {
      kind: 'guess',
      pattern: undefined,
      numbers: [],
      cells: [],
      safe: [],
      mines: [],
      links: [],
      wrongFlags,
      cell: toPosition(view, guess.cell),
      risk: risks[guess.cell],
      lowestRisk: risks[safestCell(position) ?? guess.cell],
      reason: guess.reason,
      exact,
    }
  );
}
