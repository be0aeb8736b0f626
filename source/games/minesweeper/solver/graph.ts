/**
 * Every layout that meets some rules, as the paths through a graph with a layer for each box. A state is
 * how many mines each half-done rule has so far, and layouts that agree on that share the rest of the way.
 */
import { type Result, fail, ok } from '../../../core/result.js';
import { MAX_SIDE } from '../constants.js';
import { type Budget, type Rule, spend } from './rules.js';

// Cells under the very same rules are interchangeable, so they are counted together as a box.

/** `rules` are indexes into the list that the box was made from. */
type CellBox = { readonly cells: number[]; readonly rules: readonly number[] };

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
function orderBoxes(rules: readonly Rule[], maxOpen: number): CellBox[] | undefined {
  const byRule = boxesByRule(rules);
  const left = byRule.map((boxes) => boxes.length);
  const order: CellBox[] = [];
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

export type Graph = {
  readonly boxes: readonly CellBox[];
  /** Three numbers an edge: from a state, to a state, with so many mines in the box. State 0 is the start. */
  readonly edges: readonly number[];
  /** Where each box's edges begin, and where the last ones end. */
  readonly layers: readonly number[];
  /** The fewest and the most mines on the way to each state. */
  readonly least: readonly number[];
  readonly most: readonly number[];
  /** The states from here on are final: one, or one for each sum that an open-ended rule can have. */
  readonly firstEnd: number;
};

export type Obstacle = { readonly key: 'tooBig' } | { readonly key: 'broken'; readonly rule: Rule };

/** The `need` of a rule that accepts any sum. There may be one such rule in a graph. */
export const ANY = -1;

/** A state is one exact double: four bits for the open-ended rule, then three for each half-done rule. */
const PLACES = Array.from({ length: 16 }, (_, slot) => 16 * 8 ** (15 - slot));
const STEPS_AN_EDGE = 8;
/** Up to this many states in a layer, a scan finds one faster than a map. */
const SCAN_LIMIT = 12;

export function buildGraph(rules: readonly Rule[], budget: Budget): Result<Graph, Obstacle> {
  const boxes = orderBoxes(rules, PLACES.length);
  if (!boxes) return fail({ key: 'tooBig' });
  const space = rules.map(({ cells }) => cells.length);
  const places = rules.map(({ need }): number => (need === ANY ? 1 : 0));
  const freePlaces = [...PLACES];
  const keys = [0];
  const least = [0];
  const most = [0];
  const edges: number[] = [];
  const layers = [0];
  let first = 0;
  for (const box of boxes) {
    const size = box.cells.length;
    let perMine = 0;
    let closed = 0;
    for (const rule of box.rules) {
      places[rule] ||= freePlaces.pop() ?? 0;
      if (places[rule] === 0) return fail({ key: 'tooBig' });
      space[rule] -= size;
      perMine += places[rule];
      if (space[rule] === 0 && rules[rule].need !== ANY) closed += rules[rule].need * places[rule];
    }
    const end = keys.length;
    const index = end - first > SCAN_LIMIT ? new Map<number, number>() : undefined;
    for (let from = first; from < end; from++) {
      let fewest = 0;
      let limit = size;
      for (const rule of box.rules) {
        if (rules[rule].need === ANY) continue;
        const need = rules[rule].need - ((keys[from] / places[rule]) & 7);
        if (need < limit) limit = need;
        if (need - space[rule] > fewest) fewest = need - space[rule];
      }
      for (let mines = fewest; mines <= limit; mines++) {
        const key = keys[from] - closed + mines * perMine;
        let to = end;
        if (index) to = index.get(key) ?? keys.length;
        else while (to < keys.length && keys[to] !== key) to++;
        if (to === keys.length) {
          index?.set(key, to);
          keys.push(key);
          least.push(least[from] + mines);
          most.push(most[from] + mines);
        } else {
          least[to] = Math.min(least[to], least[from] + mines);
          most[to] = Math.max(most[to], most[from] + mines);
        }
        edges.push(from, to, mines);
      }
      if (!spend(budget, STEPS_AN_EDGE * Math.max(1, limit - fewest + 1))) return fail({ key: 'tooBig' });
    }
    if (keys.length === end) return fail({ key: 'broken', rule: rules[box.rules[0]] });
    for (const rule of box.rules)
      if (space[rule] === 0 && rules[rule].need !== ANY) freePlaces.push(places[rule]);
    layers.push(edges.length);
    first = end;
  }
  return ok({ boxes, edges, layers, least, most, firstEnd: first });
}
