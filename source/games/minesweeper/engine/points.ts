import type { Shape } from '../buscaminas.js';
import { type Deal, LEVELS, LEVEL_NAMES, type Level } from '../constants.js';

export const CLASSIC_POINTS = 30;

const LEVEL_POINTS: Record<Level, number> = { beginner: 10, intermediate: 40, expert: 100 };

export function levelOf({ width, height, mineCount }: Shape): Level | undefined {
  return LEVEL_NAMES.find(
    (level) =>
      LEVELS[level].width === width &&
      LEVELS[level].height === height &&
      LEVELS[level].mineCount === mineCount,
  );
}

/** A deal that may force a guess is harder to win, and gives half as much again. A custom size gives nothing. */
export function winPoints(shape: Shape, deal: Deal): number {
  const level = levelOf(shape);
  return level ? LEVEL_POINTS[level] * (deal === 'no-guess' ? 1 : 1.5) : 0;
}
