/** Where the mines go, given the first cell that the player opens. */
import { type Position, type Size, neighbours } from '../../../core/grid.js';
import { createRandom } from '../../../core/random.js';
import { type Mines, type Shape, placeMines } from '../buscaminas.js';
import type { Deal } from '../constants.js';
import { dealNoGuess } from './no-guess/generate.js';
import { noGuessLimit } from './no-guess/limit.js';

/** The most mines with which a deal works, whichever cell is opened first. */
export function maxMines({ width, height }: Size, deal: Deal): number {
  const cells = width * height;
  if (deal === 'random' || deal === 'safe') return cells - 1;
  const outsideOpening = cells - Math.min(width, 3) * Math.min(height, 3);
  return deal === 'opening' ? outsideOpening : Math.min(outsideOpening, noGuessLimit({ width, height }));
}

/**
 * The same arguments give the same mines on any machine. The count must be within `maxMines`. It gives
 * `undefined` only when no no-guess board turned up within a fixed number of steps.
 */
export function dealMines(shape: Shape, deal: Deal, start: Position, seed: string): Mines | undefined {
  const random = createRandom(seed);
  switch (deal) {
    case 'no-guess':
      return dealNoGuess(shape, start, random);
    case 'opening':
      return placeMines(shape, random, [start, ...neighbours(shape, start)]);
    case 'safe':
      return placeMines(shape, random, [start]);
    case 'random':
      return placeMines(shape, random);
  }
}
