/** Cells under the very same rules are interchangeable, so they are counted together as a box. */
import { MAX_SIDE } from '../constants.js';
import type { Rule } from './rules.js';

/** `rules` are indexes into the list that the box was made from. */
export type Box = { readonly cells: number[]; readonly rules: readonly number[] };

type Draft = { readonly cells: number[]; readonly rules: number[]; placed: boolean };

/** Working space: the draft that each cell is in. All zeros between calls. */
const draftOf = new Int32Array(MAX_SIDE * MAX_SIDE);
/** For each draft: the latest rule that split it, the draft that took that rule's cells, and its box. */
const splitBy: number[] = [];
const splitInto: number[] = [0];
const boxOf: (Draft | undefined)[] = [undefined];

/** The boxes of each rule. Every rule in turn splits the boxes so far into its cells and the others. */
function boxesByRule(rules: readonly Rule[]): Draft[][] {
  let drafts = 1;
  splitBy[0] = -1;
  for (let rule = 0; rule < rules.length; rule++) {
    for (const cell of rules[rule].cells) {
      const from = draftOf[cell];
      if (splitBy[from] !== rule) {
        splitBy[from] = rule;
        splitInto[from] = drafts;
        splitBy[drafts] = -1;
        boxOf[drafts++] = undefined;
      }
      draftOf[cell] = splitInto[from];
    }
  }
  const byRule: Draft[][] = [];
  for (let rule = 0; rule < rules.length; rule++) {
    const boxes: Draft[] = [];
    for (const cell of rules[rule].cells) {
      const box = boxOf[draftOf[cell]];
      if (!box) boxes.push((boxOf[draftOf[cell]] = { cells: [cell], rules: [rule], placed: false }));
      else if (box.rules[0] === rule) box.cells.push(cell);
      else if (box.rules[box.rules.length - 1] !== rule) {
        box.rules.push(rule);
        boxes.push(box);
      }
    }
    byRule.push(boxes);
  }
  for (const { cells } of rules) for (const cell of cells) draftOf[cell] = 0;
  return byRule;
}

/**
 * The boxes in an order that keeps few rules half done, since the cost of counting grows with those: the
 * begun rule that is nearest to its end is always finished next. Nothing if more than `maxOpen` are begun.
 */
export function orderBoxes(rules: readonly Rule[], maxOpen: number): Box[] | undefined {
  const byRule = boxesByRule(rules);
  const left = byRule.map((boxes) => boxes.length);
  const order: Box[] = [];
  const open: number[] = [];
  for (let start = 0; start < rules.length; start++) {
    let next = left[start] > 0 ? start : -1;
    while (next >= 0) {
      for (const box of byRule[next]) {
        if (box.placed) continue;
        box.placed = true;
        order.push(box);
        for (const rule of box.rules) if (left[rule]-- === byRule[rule].length) open.push(rule);
      }
      next = -1;
      let kept = 0;
      for (const rule of open) {
        if (left[rule] === 0) continue;
        open[kept++] = rule;
        if (next < 0 || left[rule] < left[next]) next = rule;
      }
      while (open.length > kept) open.pop();
      if (kept > maxOpen) return undefined;
    }
  }
  return order;
}
