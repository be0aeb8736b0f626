/** Where the mines go, given the first cell that the player opens. */
import { type Position, type Size, neighbours } from '../../../core/grid.js';
import { type Random, createRandom } from '../../../core/random.js';
import { type Mines, type Shape, placeMines } from '../buscaminas.js';
import type { Deal } from '../constants.js';
import { dealDeep } from './deep/generate.js';
import { deepRange, noGuessLimit, simpleLimit } from './limits.js';
import { dealNoGuess } from './no-guess/generate.js';

export type DealRequest = {
  readonly shape: Shape;
  readonly deal: Deal;
  readonly start: Position;
  readonly seed: string;
};

/** The most mines with which a deal works, whichever cell is opened first. */
export function maxMines(size: Size, deal: Deal): number {
  const cells = size.width * size.height;
  if (deal === 'random' || deal === 'safe') return cells - 1;
  if (deal === 'deep') return deepRange(size)?.most ?? 0;
  const outsideOpening = cells - Math.min(size.width, 3) * Math.min(size.height, 3);
  if (deal === 'opening') return outsideOpening;
  return Math.min(outsideOpening, deal === 'simple' ? simpleLimit(size) : noGuessLimit(size));
}

/** A board with very few mines has nothing deep in it. */
export function minMines(size: Size, deal: Deal): number {
  return (deal === 'deep' && deepRange(size)?.least) || 1;
}

export function dealWith(shape: Shape, deal: Deal, start: Position, random: Random): Mines | undefined {
  switch (deal) {
    case 'simple':
    case 'no-guess':
      return dealNoGuess(shape, start, random, deal === 'no-guess');
    case 'deep':
      return dealDeep(shape, start, random);
    case 'opening':
      return placeMines(shape, random, [start, ...neighbours(shape, start)]);
    case 'safe':
      return placeMines(shape, random, [start]);
    case 'random':
      return placeMines(shape, random);
  }
}

/**
 * The same arguments give the same mines on any machine. The count must be within `minMines` and `maxMines`. It
 * gives `undefined` only when no no-guess board turned up within a fixed number of steps.
 */
export function dealMines(shape: Shape, deal: Deal, start: Position, seed: string): Mines | undefined {
  return dealWith(shape, deal, start, createRandom(seed));
}
