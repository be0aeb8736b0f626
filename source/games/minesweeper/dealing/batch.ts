import type { Position } from '../../../core/grid.js';
import { nthSeed } from '../../../core/random.js';
import type { Shape } from '../buscaminas.js';
import type { Deal } from '../constants.js';
import { dealMines } from './deal.js';
import { playOut } from './autoplay.js';

/** Games `from` up to `to` of a run. Each has a seed of its own, so it does not matter who plays which. */
export type Batch = {
  readonly shape: Shape;
  readonly deal: Deal;
  readonly start: Position;
  readonly seed: string;
  readonly from: number;
  readonly to: number;
};

/** How many the solver wins; nothing if a board could not be dealt. */
export function playBatch({ shape, deal, start, seed, from, to }: Batch): number | undefined {
  let wins = 0;
  for (let game = from; game < to; game++) {
    const mines = dealMines(shape, deal, start, nthSeed(seed, game));
    if (!mines) return undefined;
    if (playOut(mines, start)) wins++;
  }
  return wins;
}
