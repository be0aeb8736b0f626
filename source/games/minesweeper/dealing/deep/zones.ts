/**
 * Deep steps come easiest where mines crowd round the first cell, so a dealer that looked for them freely would
 * heap mines there. Instead each zone keeps the mines that chance gave it, and they move only within it.
 */
import { type Position, type Size, distance, makeGrid } from '../../../../core/grid.js';
import { type Random, sample } from '../../../../core/random.js';
import type { Playthrough } from '../no-guess/playthrough.js';

/** Up to this far from the first cell each ring is a zone; further out, this many rings share one. */
const NEAR_RINGS = 4;

export type Zones = {
  readonly all: readonly (readonly number[])[];
  /** The cells that share a zone with this one. The first cell and its neighbours have none. */
  readonly of: ReadonlyMap<number, readonly number[]>;
};

/** Rings round the first cell, each split into the board's edge and the rest. */
export function zonesOf(size: Size, start: Position, play: Playthrough): Zones {
  const byKey = new Map<number, number[]>();
  const of = new Map<number, number[]>();
  makeGrid(size, (row, column) => {
    const ring = distance({ row, column }, start);
    if (ring <= 1) return;
    const band = ring <= NEAR_RINGS ? ring : NEAR_RINGS + Math.floor((ring - 1) / NEAR_RINGS);
    const isEdge = row === 0 || column === 0 || row === size.height - 1 || column === size.width - 1;
    const key = 2 * band + Number(isEdge);
    const zone = byKey.get(key) ?? [];
    zone.push(play.cellAt(row, column));
    byKey.set(key, zone);
    of.set(play.cellAt(row, column), zone);
  });
  return { all: [...byKey.values()], of };
}

/** Puts the mines of some cells, all unknown, anywhere among them. */
export function shuffle(play: Playthrough, cells: readonly number[], random: Random): void {
  const mineCount = cells.filter((cell) => play.mine[cell]).length;
  const mined = new Set(sample(cells, mineCount, random));
  for (const cell of cells) if (play.mine[cell] !== Number(mined.has(cell))) play.flip(cell);
}
