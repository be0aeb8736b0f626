/** ZiNi, the community's greedy estimate of the fewest clicks. Its ties are settled as RAWVF's own parser settles them. */
import type { Move } from '../moves.js';
import { startClearing, type Chart } from './chart.js';

/** The moves of the greedy player. ZiNi is their number. */
export function ziniMoves(chart: Chart): readonly Move[] {
  const { minesAround, loneAround, openings, openingsAt, unitCells, chordable } = chart;
  const { isDone, moves, reveal, chord } = startClearing(chart);

  /** The clicks that a chord here would save. */
  function premiumOf(cell: number): number {
    let premium = isDone[cell] - 2;
    for (const lone of loneAround[cell]) premium += 1 - isDone[lone];
    for (const opening of openingsAt[cell]) premium += 1 - isDone[openings[opening][0]];
    for (const mine of minesAround[cell]) premium -= 1 - isDone[mine];
    return premium;
  }

  /** An open number with all its flags and nothing to gain drops out for good. */
  let hopeful = chordable;
  for (;;) {
    const hidden = unitCells.find((cell) => !isDone[cell]);
    if (hidden === undefined) return moves;
    let [best, most] = [-1, -1];
    const left: number[] = [];
    for (const cell of hopeful) {
      const premium = premiumOf(cell);
      if (premium > most) [best, most] = [cell, premium];
      if (premium >= 0 || !isDone[cell] || minesAround[cell].some((mine) => !isDone[mine])) left.push(cell);
    }
    hopeful = left;
    if (best < 0) reveal(hidden);
    else chord(best);
  }
}
