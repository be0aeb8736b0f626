/** What the numbers say about the cells that are still undecided. */
import { type Size, neighbours, toIndex, toPosition } from '../../../core/grid.js';
import { MAX_SIDE } from '../constants.js';
import { UNKNOWN, type View } from './view.js';

/** The cells that touch a cell, all as indexes. */
export type Around = (cell: number) => readonly number[];

// eslint-disable-next-line no-restricted-syntax -- It only saves work, and changes no answer.
let latest: (Size & { readonly around: Around }) | undefined;

/** Lists are made on first use, and kept for as long as boards of one size follow each other. */
export function aroundOf({ width, height }: Size): Around {
  if (latest?.width === width && latest.height === height) return latest.around;
  const size = { width, height };
  const lists = new Array<number[] | undefined>(width * height).fill(undefined);
  const list = (cell: number): number[] =>
    neighbours(size, toPosition(size, cell)).map((at) => toIndex(size, at));
  latest = { width, height, around: (cell) => (lists[cell] ??= list(cell)) };
  return latest.around;
}

export const UNDECIDED = 0;
export const SAFE = 1;
export const MINED = 2;
export const REVEALED = 3;

/** One of the four values above for each cell. */
export type Marks = Uint8Array;

/** Exactly `need` of `cells` are mines, says the number at `at`. */
export type Rule = { readonly at: number; readonly cells: readonly number[]; readonly need: number };

export function marksOf({ cells }: View): Marks {
  const marks = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== UNKNOWN) marks[cell] = REVEALED;
  return marks;
}

export function cellsMarked(marks: Marks, mark: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === mark) cells.push(cell);
  return cells;
}

/** A rule for each number that touches an undecided cell, in reading order. */
export function readRules(view: View, marks: Marks): Rule[] {
  const rules: Rule[] = [];
  const around = aroundOf(view);
  const isUndecided = (cell: number): boolean => marks[cell] === UNDECIDED;
  for (let at = 0; at < marks.length; at++)
    if (marks[at] === REVEALED && around(at).some(isUndecided)) rules.push(ruleAt(view, marks, at));
  return rules;
}

/** The rule of one number, which has no cells once they are all decided. */
export function ruleAt(view: View, marks: Marks, at: number): Rule {
  const cells: number[] = [];
  let need = view.cells[at];
  for (const cell of aroundOf(view)(at)) {
    if (marks[cell] === MINED) need--;
    else if (marks[cell] === UNDECIDED) cells.push(cell);
  }
  return { at, cells, need };
}

/** Working space: the latest rule seen on each cell, from 1. All zeros between calls. */
const owners = new Int32Array(MAX_SIDE * MAX_SIDE);

/** Splits rules into groups that share no cell. */
export function groupRules(rules: readonly Rule[]): Rule[][] {
  const parents = rules.map((_, index) => index);
  const rootOf = (index: number): number => {
    while (parents[index] !== index) index = parents[index] = parents[parents[index]];
    return index;
  };
  rules.forEach(({ cells }, index) => {
    for (const cell of cells) {
      if (owners[cell] > 0) parents[rootOf(index)] = rootOf(owners[cell] - 1);
      owners[cell] = index + 1;
    }
  });
  const groups = new Map<number, Rule[]>();
  rules.forEach((rule, index) => {
    for (const cell of rule.cells) owners[cell] = 0;
    const group = groups.get(rootOf(index));
    if (group) group.push(rule);
    else groups.set(rootOf(index), [rule]);
  });
  return [...groups.values()];
}

/** Gives the other rules that share a cell with a rule. */
export function overlapsIn(rules: readonly Rule[]): (rule: Rule) => Rule[] {
  const byCell = new Map<number, Rule[]>();
  for (const rule of rules) {
    for (const cell of rule.cells) {
      const others = byCell.get(cell);
      if (others) others.push(rule);
      else byCell.set(cell, [rule]);
    }
  }
  return (rule) => {
    const found: Rule[] = [];
    for (const cell of rule.cells) {
      for (const other of byCell.get(cell) ?? [])
        if (other !== rule && !found.includes(other)) found.push(other);
    }
    return found;
  };
}

/** Steps that a piece of work may still take. Steps and not time, so that results repeat on any machine. */
export type Budget = { steps: number };

/** Takes the steps, and tells whether they were there to take. */
export function spend(budget: Budget, steps: number): boolean {
  budget.steps -= steps;
  return budget.steps >= 0;
}
