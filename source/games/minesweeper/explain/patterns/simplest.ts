/** Chooses among steps that are equally simple. */
import { type Position, distance, toPosition } from '../../../../core/grid.js';
import { type Premises, decidedBy, provable, simplestDeductions } from '../../solver/deduction.js';
import { type Rule, readRules } from '../../solver/rules.js';
import { type Named, classify } from './classify.js';
import { lowest } from './places.js';

/** Where steps overlap, the more specific name is the one to learn. */
const SPECIFIC = ['1-2-2-1', '1-2-1', 'corner', 'triangle', 'hole'];

/** All of the simplest steps that decide one of the `targets`. */
export function namedSteps(
  premises: Premises,
  targets: ReadonlySet<number> = provable(premises),
  rules: readonly Rule[] = readRules(premises.view, premises.marks),
): Named[] {
  return Array.from(simplestDeductions(premises, rules, targets), (found) => classify(premises, found));
}

/** The nearest, then the most specific, then one with a safe cell, which moves the game on. */
export function bestOf({ view }: Premises, steps: readonly Named[], near?: Position): Named | undefined {
  return lowest(steps, (step) => {
    const away = near
      ? [...step.rules.map(({ at }) => at), ...decidedBy(step)].reduce(
          (least, cell) => Math.min(least, distance(near, toPosition(view, cell))),
          Infinity,
        )
      : 0;
    const rank = SPECIFIC.indexOf(step.reducesTo ?? step.pattern);
    return [
      Math.max(1, away),
      rank < 0 ? SPECIFIC.length : rank,
      away,
      Number(step.safe.length === 0),
      Number(!step.isDrawn),
    ];
  });
}

/** Nothing if no cell is left that can be proved. */
export function simplestNamed(premises: Premises, near?: Position): Named | undefined {
  return bestOf(premises, namedSteps(premises), near);
}
