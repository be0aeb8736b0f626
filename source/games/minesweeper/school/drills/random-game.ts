/** A random game, for a player who is lucky in every guess, and the simplest steps in it. */
import { range } from '../../../../core/lists.js';
import { type Random, pick, sample } from '../../../../core/random.js';
import type { Shape } from '../../buscaminas.js';
import { aroundOf } from '../../solver/around.js';
import { type Premises, realPremises } from '../../solver/deduction.js';
import { MINED, type Marks, REVEALED, UNDECIDED, cellsMarked, readRules } from '../../solver/rules.js';
import { pairProofs, singleProofs } from '../../solver/simple.js';
import { UNKNOWN, type View } from '../../solver/view.js';
import { type Named, classify, namedSingle } from '../../explain/patterns/classify.js';
import { placed } from '../../explain/patterns/places.js';
import type { Plant } from './plant.js';

export type Game = {
  readonly view: View;
  readonly marks: Marks;
  readonly isMine: Uint8Array;
  safeLeft: number;
};

/** Opens the cells that are safe, and flags the others. */
export function playCells(game: Game, cells: readonly number[]): void {
  const { view, marks, isMine } = game;
  const around = aroundOf(view);
  for (const cell of cells) {
    if (marks[cell] !== UNDECIDED) continue;
    marks[cell] = isMine[cell] ? MINED : REVEALED;
    if (isMine[cell]) continue;
    view.cells[cell] = 0;
    for (const next of around(cell)) if (isMine[next]) view.cells[cell]++;
    game.safeLeft--;
  }
}

/** Its first cell is open, and touches no mine. Nothing if the mines do not fit around that and the `plant`. */
export function startGame(shape: Shape, random: Random, plant?: Plant): Game | undefined {
  const size = shape.width * shape.height;
  const around = aroundOf(shape);
  const { open = range(size), hidden = [], mines: planted = [] } = plant ?? {};
  const starts = plant ? open.filter((cell) => !around(cell).some((next) => hidden.includes(next))) : open;
  if (starts.length === 0) return undefined;
  const start = pick(starts, random);
  const spared = new Set([start, ...around(start), ...(plant ? [...open, ...hidden] : [])]);
  const mineCount = shape.mineCount - planted.length;
  if (mineCount < 0 || mineCount > size - spared.size) return undefined;

  const free = range(size).filter((cell) => !spared.has(cell));
  const isMine = new Uint8Array(size);
  for (const cell of [...planted, ...sample(free, mineCount, random)]) isMine[cell] = 1;
  const view = { ...shape, cells: new Int8Array(size).fill(UNKNOWN) };
  const game = { view, marks: new Uint8Array(size), isMine, safeLeft: size - shape.mineCount };
  playCells(game, [start]);
  return game;
}

export function luckyGuess({ marks, isMine }: Game, random: Random): number {
  const safe = cellsMarked(marks, UNDECIDED).filter((cell) => !isMine[cell]);
  return pick(safe, random);
}

export function groundNow({ view, marks }: Game): Premises {
  return realPremises({ ...view, cells: view.cells.slice() }, placed(view, cellsMarked(marks, MINED)));
}

/** All that one number decides, or else all that two do. */
export function plainSteps(game: Game): Named[] {
  const rules = readRules(game.view, game.marks);
  const singles = singleProofs(rules);
  if (singles.length > 0) return singles.map(namedSingle);
  return pairProofs(rules).map((proof) => classify(game, { kind: 'pair', ...proof }));
}
