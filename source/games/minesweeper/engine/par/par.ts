/** Par: the fewest clicks that a bounded search finds for a board, with the moves that prove it. */
import type { Mines } from '../../buscaminas.js';
import type { Move } from '../moves.js';
import { sizeOf, toIndex } from '../../../../core/grid.js';
import { annealChords, linksOf } from './anneal.js';
import { chartOf, startClearing, type Chart } from './chart.js';
import { ziniMoves } from './zini.js';

/** A larger board has neither figure. */
export const MOST_PAR_CELLS = 2500;

/** `moves` clear the board in `par` clicks, which is never more than `zini`. */
export type Par = { readonly zini: number; readonly par: number; readonly moves: readonly Move[] };

/** Plays a set of chords group by group, from an opening where the group has one, and then reveals what is left. */
function lineOf(chart: Chart, isIn: Uint8Array): readonly Move[] {
  const { numbers, openings, chordable, unitCells } = chart;
  const links = linksOf(chart);
  const { moves, reveal, chord } = startClearing(chart);
  const waiting = isIn.slice();
  for (const first of [...openings.map((_, opening) => numbers.length + opening), ...chordable]) {
    const stack = [first];
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      if (!waiting[node]) continue;
      waiting[node] = 0;
      if (node < numbers.length) chord(node);
      else reveal(openings[node - numbers.length][0]);
      stack.push(...links[node]);
    }
  }
  unitCells.forEach(reveal);
  return moves;
}

/** Nothing past `MOST_PAR_CELLS`. The first click may be anywhere. */
export function parOf(mines: Mines): Par | undefined {
  const size = sizeOf(mines);
  if (size.width * size.height > MOST_PAR_CELLS) return undefined;
  const chart = chartOf(mines);
  const greedy = ziniMoves(chart);
  const chorded = greedy.filter(({ kind }) => kind === 'chord').map((move) => toIndex(size, move));
  const moves = lineOf(chart, annealChords(chart, chorded));
  return { zini: greedy.length, par: moves.length, moves };
}
