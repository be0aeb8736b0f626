/** ZiNi, the community's greedy estimate of the fewest clicks. Its ties are settled as RAWVF's own parser settles them. */
import type { Move } from '../moves.js';
import { startClearing, type Chart } from './chart.js';

/** The moves of the greedy player. ZiNi is their number. */
export function ziniMoves(chart: Chart): readonly Move[] {
  const { around, minesAround, loneAround, openings, openingsAt, unitCells, chordable } = chart;
  const { isDone, done, moves, reveal, chord } = startClearing(chart);

  /** The clicks that a chord here would save. */
  function premiumOf(cell: number): number {
    let premium = isDone[cell] - 2;
    for (const lone of loneAround[cell]) premium += 1 - isDone[lone];
    for (const opening of openingsAt[cell]) premium += 1 - isDone[openings[opening][0]];
    for (const mine of minesAround[cell]) premium -= 1 - isDone[mine];
    return premium;
  }

  const premiums = chordable.map(premiumOf);
  const places = new Map(chordable.map((cell, place) => [cell, place]));
  for (;;) {
    const hidden = unitCells.find((cell) => !isDone[cell]);
    if (hidden === undefined) return moves;
    const before = done.length;
    const most = Math.max(...premiums);
    if (most < 0) reveal(hidden);
    else chord(chordable[premiums.indexOf(most)]);
    // Only the premiums beside what changed can have changed.
    for (const cell of new Set(done.slice(before).flatMap((each) => [each, ...around[each]]))) {
      const place = places.get(cell);
      if (place !== undefined) premiums[place] = premiumOf(cell);
    }
  }
}
