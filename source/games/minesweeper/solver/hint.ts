/** The next step and its reason, as plain data for a sentence and for marks on the board. */
import { type Position, toIndex, toPosition } from '../../../core/grid.js';
import { simplestDeduction } from './deduction.js';
import { type GuessReason, chooseGuess } from './guess.js';
import { isExact, safestCell, survey } from './survey.js';
import type { View } from './view.js';

type Step = {
  /** The numbers that the reason rests on. */
  readonly numbers: Position[];
  /** For each of them, the mines that it still needs besides the flags that are provably right. */
  readonly needs: number[];
  /** The hidden cells around them, those flags left out. */
  readonly cells: Position[];
  /** Cells to open. One may carry a flag, which is then in `wrongFlags` and has to come off first. */
  readonly safe: Position[];
  /** Cells to flag. None is flagged yet. */
  readonly mines: Position[];
  /** Every flag on the board that is provably on a safe cell. */
  readonly wrongFlags: Position[];
};

export type Hint = Step &
  (
    | { readonly kind: 'single' | 'set' }
    /**
     * The `shared` cells hold all `needs[1]` mines of the second number, as the first cannot do with fewer.
     * `mines` are the first number's other cells and `safe` the second's. One of the two may be empty.
     */
    | { readonly kind: 'pair'; readonly shared: Position[] }
    /** `minesLeft` is the mine count less the flags that are provably right. `numbers` may be empty. */
    | { readonly kind: 'count'; readonly minesLeft: number }
    /** Nothing is certain. The `cell` may carry a flag, and need not be the one with the `lowestRisk`. */
    | {
        readonly kind: 'guess';
        readonly cell: Position;
        readonly risk: number;
        readonly lowestRisk: number;
        readonly reason: GuessReason;
        readonly exact: boolean;
      }
  );

/** Nothing if the position is impossible, or if only flagged mines are left. */
export function findHint(view: View, flags: readonly Position[]): Hint | undefined {
  const surveyed = survey(view);
  if (!surveyed.ok) return undefined;
  const position = surveyed.value;
  const { risks } = position;
  const place = (cells: Iterable<number>): Position[] =>
    [...new Set(cells)].sort((one, other) => one - other).map((cell) => toPosition(view, cell));
  const flagged = [...new Set(flags.map((flag) => toIndex(view, flag)))];
  const rightFlags = flagged.filter((cell) => risks[cell] === 1);

  const deduction = simplestDeduction(position, rightFlags);
  const rules = deduction?.rules ?? [];
  const step: Step = {
    numbers: rules.map(({ at }) => toPosition(view, at)),
    needs: rules.map(({ need }) => need),
    cells: place(rules.flatMap(({ cells }) => cells)),
    safe: place(deduction?.safe ?? []),
    mines: place(deduction?.mines ?? []),
    wrongFlags: place(flagged.filter((cell) => risks[cell] === 0)),
  };
  if (deduction) {
    const { kind } = deduction;
    if (kind === 'count') return { kind, ...step, minesLeft: view.mineCount - rightFlags.length };
    if (kind !== 'pair') return { kind, ...step };
    return { kind, ...step, shared: place(rules[0].cells.filter((cell) => rules[1].cells.includes(cell))) };
  }

  const guess = chooseGuess(position);
  return (
    guess && {
      kind: 'guess',
      ...step,
      cell: toPosition(view, guess.cell),
      risk: risks[guess.cell],
      lowestRisk: risks[safestCell(position) ?? guess.cell],
      reason: guess.reason,
      exact: isExact(position),
    }
  );
}
