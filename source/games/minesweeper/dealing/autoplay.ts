/** The solver at play. The mines are consulted only to learn what an opened cell shows. */
import { type Position, sizeOf, toIndex } from '../../../core/grid.js';
import { nthSeed } from '../../../core/random.js';
import { type Mines, type Shape, countAdjacentMines, shapeOf } from '../buscaminas.js';
import type { Deal } from '../constants.js';
import { chooseGuess } from '../solver/guess.js';
import { type SolvedPosition, solvedPosition } from '../solver/survey.js';
import { UNKNOWN, type View } from '../solver/view.js';
import { dealMines } from './deal.js';
import { OPEN, Playthrough, UNSEEN } from './no-guess/playthrough.js';

/** A dealt board that plays itself from one guess to the next. */
export type Table = {
  readonly isMine: (cell: number) => boolean;
  /** Opens a cell with no mine, and all that is then safe. Gives the position, or nothing once it is won. */
  readonly open: (cell: number) => SolvedPosition | undefined;
};

export function tableOf(mines: Mines): Table {
  const shape = shapeOf(mines);
  const { width, height } = shape;
  // Safe cells lead to the same position in whatever order they open, so the plain ones skip the solver.
  const play = new Playthrough(shape);
  const places: number[] = [];
  const numbers: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      play.hide(play.cellAt(row, column), Number(mines[row][column]));
      places.push(play.cellAt(row, column));
      numbers.push(countAdjacentMines(mines, row, column));
    }
  }

  const learn = (cell: number): void => {
    const place = places[cell];
    if (play.state[place] === UNSEEN) play.learn(place, place, place);
  };
  const look = (): SolvedPosition => {
    const view: View = { width, height, mineCount: shape.mineCount, cells: new Int8Array(places.length) };
    const flagged: number[] = [];
    for (let cell = 0; cell < places.length; cell++) {
      const state = play.state[places[cell]];
      view.cells[cell] = state === OPEN ? numbers[cell] : UNKNOWN;
      if (state !== OPEN && state !== UNSEEN) flagged.push(cell);
    }
    return solvedPosition(view, flagged);
  };
  const open = (cell: number): SolvedPosition | undefined => {
    learn(cell);
    for (;;) {
      play.deduce();
      if (play.unknown[0].size === 0) return undefined;
      const position = look();
      position.mines.forEach(learn);
      if (position.safe.length === 0) return position;
      position.safe.forEach(learn);
    }
  };
  return { isMine: (cell) => play.mine[places[cell]] === 1, open };
}

/** Positions with no more numbers than this come up game after game. */
const OPENING_NUMBERS = 12;
const MAX_OPENINGS = 200_000;
const openings = new Map<string, number | undefined>();

/** A guess depends on the view alone, so those of the first moves are worked out once. */
export function guessIn(position: SolvedPosition): number | undefined {
  const { width, height, mineCount, cells } = position.view;
  const shown = [width, height, mineCount];
  for (let cell = 0, numbers = 0; cell < cells.length; cell++) {
    if (cells[cell] === UNKNOWN) continue;
    if (++numbers > OPENING_NUMBERS) return chooseGuess(position)?.cell;
    shown.push(cell, cells[cell]);
  }
  const key = shown.join();
  if (openings.has(key)) return openings.get(key);
  const cell = chooseGuess(position)?.cell;
  if (openings.size < MAX_OPENINGS) openings.set(key, cell);
  return cell;
}

/** Plays a dealt board from its first cell to the end, and tells whether it was won. */
export function playOut(mines: Mines, start: Position): boolean {
  const table = tableOf(mines);
  let cell: number | undefined = toIndex(sizeOf(mines), start);
  while (cell !== undefined && !table.isMine(cell)) {
    const position = table.open(cell);
    if (!position) return true;
    cell = guessIn(position);
  }
  return false;
}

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
