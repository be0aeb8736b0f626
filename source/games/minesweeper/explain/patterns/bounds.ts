/**
 * Tells a step of several numbers by what each allows in the cells that it shares with the next: "at most
 * one here, at most one there, and the 3 needs three". The numbers form a tree, and the bounds run to its root.
 */
import { sum } from '../../../../core/lists.js';
import { type Budget, type Rule, overlapsIn, spend } from '../../solver/rules.js';
import type { View } from '../../solver/view.js';
import { linkParts, placed } from './places.js';
import { type Group, LETTERS, type Link } from './step.js';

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

function childrenOf(tree: Tree, branch: Branch): Branch[] {
  return tree.filter(({ parent }) => tree[parent] === branch);
}

/** A branch and all that hangs on it, each after its children: the order in which they are told. */
function upTo(tree: Tree, branch: Branch): Branch[] {
  return [...childrenOf(tree, branch).flatMap((child) => upTo(tree, child)), branch];
}

/** What each branch but the root allows in the cells that it shares with its parent. */
function groupsOf(view: View, tree: Tree): Map<Branch, Group> {
  const groups = new Map<Branch, Group>();
  for (const branch of upTo(tree, tree[0]).slice(0, -1)) {
    const given = childrenOf(tree, branch).flatMap((child) => groups.get(child) ?? []);
    const isExact = branch.own.length === 0 && given.every(({ side }) => side === 'exactly');
    groups.set(branch, {
      letter: LETTERS[groups.size],
      cells: placed(view, branch.shared),
      side: isExact ? 'exactly' : branch.isFilled ? 'least' : 'most',
      amount: amountOf(branch) - sum(given.map(({ amount }) => amount)),
    });
  }
  return groups;
}

function linksOf(view: View, tree: Tree, groups: Map<Branch, Group>, isCounter: boolean): Link[] {
  const givenTo = (branch: Branch): Group[] =>
    childrenOf(tree, branch).flatMap((child) => groups.get(child) ?? []);
  const links = [...groups].map(([branch, group]): Link => {
    const parts = linkParts(view, [branch.rule], branch.isFilled ? branch.own : []);
    return { kind: 'bound', group, given: givenTo(branch), ...parts };
  });
  const [root, ...branches] = tree;
  const given = givenTo(root);
  links.push(
    isCounter
      ? { kind: 'total', minesLeft: root.rule.need, given, ...linkParts(view, [], [], foundBy(root)) }
      : { kind: 'sum', given, ...linkParts(view, [root.rule], [], foundBy(root)) },
  );

  const told = new Set(root.own);
  for (const branch of branches) {
    const news = branch.own.filter((cell) => !told.has(cell));
    if (news.length === 0) continue;
    for (const cell of news) told.add(cell);
    links.push({
      kind: 'rest',
      amount: amountOf(branch),
      given: [...givenTo(branch), groups.get(branch) ?? []].flat(),
      ...linkParts(view, [branch.rule], branch.own, foundBy({ ...branch, own: news })),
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
  if (!tree) return undefined;
  const groups = groupsOf(view, tree);
  for (const [branch, { cells, side, amount }] of groups) {
    if (amount > 0 && amount < cells.length) continue;
    // "At least none" and "at most all" say nothing: the other numbers decide something without this branch.
    // "At most none" and "at least all" say everything: the branch decides those cells by itself.
    const below = upTo(tree, branch).map(({ rule }) => rule);
    if (side !== (amount > 0 ? 'most' : 'least')) return tellByBounds(view, below);
    return tellByBounds(
      view,
      rules.filter((rule) => !below.includes(rule)),
      counter,
    );
  }
  return linksOf(view, tree, groups, counter !== undefined);
}
