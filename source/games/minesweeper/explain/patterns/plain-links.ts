/** What one number, or two, decide: as a link, and as the next move of a chain of them. */
import { type Marks, type Rule, ruleAt } from '../../solver/rules.js';
import { type Proof, pairProofs, singleProofs } from '../../solver/simple.js';
import type { View } from '../../solver/view.js';
import { linkParts } from './places.js';
import type { Link } from './step.js';

export function plainLink(view: View, proof: Proof): Link {
  const { rules } = proof;
  const shared = rules[0].cells.filter((cell) => rules.every(({ cells }) => cells.includes(cell)));
  return { kind: rules.length === 1 ? 'single' : 'pair', ...linkParts(view, rules, shared, proof) };
}

/** What the same numbers still ask for, now that more is marked. */
export function rulesLeft(view: View, marks: Marks, rules: readonly Rule[]): Rule[] {
  return rules.map(({ at }) => ruleAt(view, marks, at)).filter(({ cells }) => cells.length > 0);
}

export function plainProofs(rules: readonly Rule[], withPairs: boolean): Proof[] {
  const singles = singleProofs(rules);
  return singles.length > 0 || !withPairs ? singles : pairProofs(rules);
}
