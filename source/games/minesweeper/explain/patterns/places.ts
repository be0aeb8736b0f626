/** From the solver's indexes to the positions that a step is told in. */
import { type Position, type Size, toPosition } from '../../../../core/grid.js';
import type { Rule } from '../../solver/rules.js';
import type { View } from '../../solver/view.js';
import type { Clue, Link } from './step.js';

/** In reading order, each once. */
export function placed(size: Size, cells: Iterable<number>): Position[] {
  return [...new Set(cells)].sort((one, other) => one - other).map((cell) => toPosition(size, cell));
}

export function clueOf(view: View, { at, need }: Rule): Clue {
  return { ...toPosition(view, at), value: view.cells[at], need };
}

type Found = { readonly safe?: readonly number[]; readonly mines?: readonly number[] };

/** What every kind of link has. */
export function linkParts(
  view: View,
  rules: readonly Rule[],
  cells: readonly number[],
  { safe = [], mines = [] }: Found = {},
): Pick<Link, 'numbers' | 'cells' | 'safe' | 'mines'> {
  return {
    numbers: rules.map((rule) => clueOf(view, rule)),
    cells: placed(view, cells),
    safe: placed(view, safe),
    mines: placed(view, mines),
  };
}

/** The first of the items whose scores are lowest, the first score counting most. */
export function lowest<Item>(items: Iterable<Item>, scoresOf: (item: Item) => number[]): Item | undefined {
  let best: { item: Item; scores: number[] } | undefined;
  for (const item of items) {
    const scores = scoresOf(item);
    const lead = best?.scores.map((score, index) => score - scores[index]).find((gap) => gap !== 0) ?? 0;
    if (!best || lead > 0) best = { item, scores };
  }
  return best?.item;
}
