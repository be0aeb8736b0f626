/**
 * Tells a step of several numbers by what each allows in the cells that it shares with the next: "at most
 * one here, at most one there, and the 3 needs three". The numbers form a tree, and the bounds run to its root.
 */
import { toIndex } from '../../../../core/grid.js';
import { sum } from '../../../../core/lists.js';
import { type Budget, type Rule, overlapsIn, spend } from '../../solver/rules.js';
import type { View } from '../../solver/view.js';
import { linkParts } from './places.js';
import type { Link, Side } from './step.js';

type Branch = {
  readonly rule: Rule;
  /** An index in the tree; -1 for the root. */
  readonly parent: number;
  readonly shared: readonly number[];
  /** The cells that it shares with neither its parent nor a child. */
  readonly own: readonly number[];
  /** Its own cells turn out to be mines, and those of its parent and children safe; or the other way round. */
  readonly isFilled: boolean;
};
type Tree = readonly Branch[];

const STEPS = 400_000;

/** With no mine to spare, every bound is met exactly, and that decides every branch's own cells. */
function isTight(tree: Tree): boolean {
  const spare = sum(tree.map(({ rule, own, isFilled }) => (isFilled ? rule.need - own.length : -rule.need)));
  return spare === 0 && tree.some(({ own }) => own.length > 0);
}

/** Hangs the `rest` on the tree in every way: from `next` on the branch `parent`, or on a later branch. */
function grow(
  tree: Tree,
  rest: readonly Rule[],
  parent: number,
  next: number,
  budget: Budget,
): Tree | undefined {
  if (rest.length === 0) return isTight(tree) ? tree : undefined;
  if (parent === tree.length || !spend(budget, 8 + tree[parent].own.length)) return undefined;
  if (next === rest.length) return grow(tree, rest, parent + 1, 0, budget);
  const [above, rule] = [tree[parent], rest[next]];
  const shared = rule.cells.filter((cell) => above.own.includes(cell));
  const outside = (cells: readonly number[]): number[] => cells.filter((cell) => !shared.includes(cell));
  const grown = (): Tree => [
    ...tree.with(parent, { ...above, own: outside(above.own) }),
    { rule, parent, shared, own: outside(rule.cells), isFilled: !above.isFilled },
  ];
  return (
    (shared.length > 0 ? grow(grown(), rest.toSpliced(next, 1), parent, next, budget) : undefined) ??
    grow(tree, rest, parent, next + 1, budget)
  );
}

function treeFrom(root: Rule, rest: readonly Rule[], budget: Budget): Tree | undefined {
  for (const order of [rest, rest.toReversed()]) {
    for (const isFilled of [false, true]) {
      const trunk = { rule: root, parent: -1, shared: [], own: root.cells, isFilled };
      const tree = grow([trunk], order, 0, 0, budget);
      if (tree) return tree;
    }
  }
  return undefined;
}

function amountOf({ rule, own, isFilled }: Branch): number {
  return rule.need - (isFilled ? own.length : 0);
}

function foundBy({ own, isFilled }: Branch): { safe?: readonly number[]; mines?: readonly number[] } {
  return isFilled ? { mines: own } : { safe: own };
}

function linksOf(view: View, tree: Tree, isCounter: boolean): Link[] {
  const links: Link[] = [];
  function tell(index: number): { amount: number; isExact: boolean } {
    const branch = tree[index];
    const { rule, shared, own, isFilled } = branch;
    const children = tree.filter(({ parent }) => parent === index);
    const bounds = children.map((child) => tell(tree.indexOf(child)));
    const given = sum(bounds.map(({ amount }) => amount));
    const areExact = bounds.every(({ isExact }) => isExact);
    const isExact = areExact && own.length === 0;
    const amount = amountOf(branch) - given;
    const sources = children.map((child) => child.rule);
    const below = children.flatMap((child) => child.shared);
    if (index > 0) {
      const side: Side = isExact ? 'exactly' : isFilled ? 'least' : 'most';
      const parts = linkParts(view, [rule, ...sources], shared);
      links.push({ kind: 'bound', side, amount, given, spare: own.length, ...parts });
    } else if (isCounter) {
      const side: Side = areExact ? 'exactly' : isFilled ? 'most' : 'least';
      const parts = linkParts(view, sources, below, foundBy(branch));
      links.push({ kind: 'total', minesLeft: rule.need, given, side, ...parts });
    } else links.push({ kind: 'sum', given, ...linkParts(view, [rule, ...sources], below, foundBy(branch)) });
    return { amount, isExact };
  }
  tell(0);
  const told = new Set(tree[0].own);
  for (const branch of tree.slice(1)) {
    const { rule, own } = branch;
    if (own.every((cell) => told.has(cell))) continue;
    for (const cell of own) told.add(cell);
    const cells = rule.cells.filter((cell) => !own.includes(cell));
    links.push({
      kind: 'rest',
      amount: amountOf(branch),
      ...linkParts(view, [rule], cells, foundBy(branch)),
    });
  }
  return links;
}

function treeOf(rules: readonly Rule[], counter?: Rule): Tree | undefined {
  const budget = { steps: STEPS };
  if (counter) return treeFrom(counter, rules, budget);
  const overlaps = overlapsIn(rules);
  for (const root of rules.toSorted((one, other) => overlaps(other).length - overlaps(one).length)) {
    const rest = rules.filter((rule) => rule !== root);
    const tree = treeFrom(root, rest, budget);
    if (tree && tree[0].own.length > 0) return tree;
  }
  return undefined;
}

/** The `counter` is the rule that the mine count makes of all undecided cells. Nothing if no tree fits. */
export function tellByBounds(view: View, rules: readonly Rule[], counter?: Rule): Link[] | undefined {
  const tree = treeOf(rules, counter);
  const links = tree && linksOf(view, tree, counter !== undefined);
  // "At least none" says nothing. The other numbers decide something without it, and it follows from that.
  const idle = links?.find((link) => link.kind === 'bound' && link.side === 'least' && link.amount <= 0);
  if (!idle) return links;
  const dropped = idle.numbers.map((at) => toIndex(view, at));
  const others = rules.filter(({ at }) => !dropped.includes(at));
  return tellByBounds(view, others, counter);
}
