/** How many mines the no-guess deals take, and how deep a deep one goes. */
import type { Size } from '../../../core/grid.js';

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

export const DEEP_LEAST_SIDE = 8;
export const DEEP_MOST_CELLS = 2500;
/** A sparse board seldom gets stuck, and the larger it is, the more each try costs. */
const LEAST_PERCENT = { small: 12, large: 15 };
const SMALL_CELLS = 256;
const MOST_DEEP_PERCENT = 25;

const CELLS_PER_STEP = 150;
const MOST_STEPS = 4;

/** The fewest deep steps of a board: 1 on Beginner, 2 on Intermediate, 3 on Expert and 4 on Evil. */
export function promisedDepth({ width, height }: Size): number {
  return Math.min(MOST_STEPS, Math.max(1, Math.round((width * height) / CELLS_PER_STEP)));
}

/** The mines that a deep board of this size can have; nothing if there is no such board. */
export function deepRange({ width, height }: Size): { least: number; most: number } | undefined {
  const cells = width * height;
  if (Math.min(width, height) < DEEP_LEAST_SIDE || cells > DEEP_MOST_CELLS) return undefined;
  const least =
    cells <= SMALL_CELLS
      ? Math.ceil((cells * LEAST_PERCENT.small) / 100)
      : Math.floor((cells * LEAST_PERCENT.large) / 100);
  return { least, most: Math.floor((cells * MOST_DEEP_PERCENT) / 100) };
}
