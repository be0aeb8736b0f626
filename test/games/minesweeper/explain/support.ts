/** Positions from real play, and the layouts that some of their numbers allow. */
import { createRandom } from '../../../../source/core/random.js';
import type { Shape } from '../../../../source/games/minesweeper/buscaminas.js';
import {
  groundNow,
  luckyGuess,
  plainSteps,
  playCells,
  startGame,
} from '../../../../source/games/minesweeper/school/drills/generate.js';
import { type Premises, decidedBy, provable } from '../../../../source/games/minesweeper/solver/deduction.js';

/** Each point of a game at which one number decides nothing, and one in ten of the others. */
export function positionsOf(shape: Shape, seed: string): Premises[] {
  const random = createRandom(seed);
  const game = startGame(shape, random)!;
  const grounds: Premises[] = [];
  while (game.safeLeft > 0) {
    const steps = plainSteps(game);
    const premises = steps.at(0)?.kind !== 'single' || random.below(10) === 0 ? groundNow(game) : undefined;
    if (premises?.exact) grounds.push(premises);
    const next = steps.length > 0 ? steps.flatMap(decidedBy) : [...provable(premises!)];
    playCells(game, next.length > 0 ? next : [luckyGuess(game, random)]);
  }
  return grounds;
}

/** The eight rotations and mirrors. */
export function turnings<Item>(grid: Item[][]): Item[][][] {
  const rotated = (rows: Item[][]) => rows[0].map((_, column) => rows.map((row) => row[column]).reverse());
  const rotations = [grid, rotated(grid), rotated(rotated(grid)), rotated(rotated(rotated(grid)))];
  return [...rotations, ...rotations.map((rows) => rows.toReversed())];
}

/** The community's diagrams. A digit is a number less its known mines; `#`, `S` (safe) and `M` (mine) are hidden. */
export const DIAGRAMS = {
  '1-1': ['11./##S', '11S/##S'],
  '1-2': ['12./##M', '.12./S##M', '..M/14M/##M'],
  '1-2-1': ['.121./SMSMS'],
  '1-2-2-1': ['.1221./SSMMSS'],
  hole: ['SSS/#1#/.1.', 'SSS/.1./#1#', 'SSS/.1S/.##/.1.'],
  triangle: ['SSS/#1#/#1.', 'SSS/#1#/#2./M..', 'SSS/#2#/#3./M..', 'S##M/S24./S#.M'],
  corner: ['S##M/.13#/..1#/...S', 'M##S/.22#/..2#/...M'],
  chain: ['SSS.SSS/S1#.#1S/SS#2#SS', 'M##S/.32S/#1##/..1.'],
};

export const gridOf = (diagram: string) => diagram.split('/').map((row) => [...row]);
