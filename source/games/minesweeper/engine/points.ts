import type { Shape } from '../buscaminas.js';
import { type Deal, LEVELS, LEVEL_NAMES, type Level } from '../constants.js';

export const CLASSIC_POINTS = 30;

const LEVEL_POINTS: Record<Level, number> = { beginner: 10, intermediate: 40, expert: 100, evil: 150 };

/** A deal that may force a guess is harder to win than the usual one. */
const DEAL_FACTORS: Record<Deal, number> = {
  simple: 0.5,
  'no-guess': 1,
  deep: 2,
  opening: 1.5,
  safe: 1.5,
  random: 1.5,
};

export function levelOf({ width, height, mineCount }: Shape): Level | undefined {
  return LEVEL_NAMES.find(
    (level) =>
      LEVELS[level].width === width &&
      LEVELS[level].height === height &&
      LEVELS[level].mineCount === mineCount,
  );
}

/** A custom size gives nothing. */
export function winPoints(shape: Shape, deal: Deal): number {
  const level = levelOf(shape);
  return level ? LEVEL_POINTS[level] * DEAL_FACTORS[deal] : 0;
}
