/** How many mines a no-guess board can take. Measured: past these shares they heap up, or dealing gets slow. */
import type { Size } from '../../../../core/grid.js';

const MOST_PERCENT = 40;
/**
 * By the shorter side. On a strip a few mines make a wall; on one two cells wide, no number tells the two
 * cells of a rung apart, so even a single mine is a guess.
 */
const STRIP_PERCENT: Partial<Record<number, number>> = { 2: 0, 3: 25, 4: 30, 5: 35 };

/** Repairs cost more on a long frontier, so the cells past this many take a smaller share. */
const LARGE_CELLS = 10_000;
const LARGE_PERCENT = 25;

export function noGuessLimit({ width, height }: Size): number {
  const cells = width * height;
  const percent = STRIP_PERCENT[Math.min(width, height)] ?? MOST_PERCENT;
  const extra = Math.max(0, cells - LARGE_CELLS);
  return Math.floor(((cells - extra) * percent + extra * LARGE_PERCENT) / 100);
}

/** Single numbers get stuck sooner. */
const SIMPLE_PERCENT = 25;

export function simpleLimit(size: Size): number {
  return Math.min(noGuessLimit(size), Math.floor((size.width * size.height * SIMPLE_PERCENT) / 100));
}
