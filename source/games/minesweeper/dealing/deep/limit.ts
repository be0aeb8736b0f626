/** What a deep board promises, and where that can be kept. Measured: past these limits dealing gets slow or fails. */
import type { Size } from '../../../../core/grid.js';

export const DEEP_LEAST_SIDE = 8;
export const DEEP_MOST_CELLS = 2500;
/** A sparse board seldom gets stuck, and the larger it is, the more each try costs. */
const LEAST_PERCENT = { small: 12, large: 15 };
const SMALL_CELLS = 256;
const MOST_PERCENT = 25;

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
  return { least, most: Math.floor((cells * MOST_PERCENT) / 100) };
}
