/** Expert games in which a guess is scored by its probability, and not by its luck. */
import { toPosition } from '../../source/core/grid.js';
import { range } from '../../source/core/lists.js';
import { createRandom, nthSeed, sample } from '../../source/core/random.js';
import type { Mines } from '../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../source/games/minesweeper/constants.js';
import { dealMines } from '../../source/games/minesweeper/dealing/deal.js';
import { type Table, tableOf } from '../../source/games/minesweeper/dealing/autoplay.js';
import type { SolvedPosition } from '../../source/games/minesweeper/solver/survey.js';

const SHAPE = LEVELS.expert;
const CELLS = range(SHAPE.width * SHAPE.height);
const CORNER = 0;

export type Guesser = (position: SolvedPosition) => number;

/** `order` is where a mine goes when it has to move, the same for every line of play on the board. */
export type Board = { readonly mines: Mines; readonly order: readonly number[] };

/** A position with no safe cell, and the cells opened to reach it. */
export type Stop = { readonly position: SolvedPosition; readonly opened: readonly number[] };

/** The board of that game of `autoplay mines --level expert --deal safe --start 1,1 --seed SEED`. */
export function boardOf(seed: string, game: number): Board {
  const own = nthSeed(seed, game);
  return {
    mines: dealMines(SHAPE, 'safe', toPosition(SHAPE, CORNER), own)!,
    order: sample(CELLS, CELLS.length, createRandom(`${own} order`)),
  };
}

/** Each position at which a game has to guess. Its last guess won, or hit a mine. */
export function* stopsOf(
  { mines }: Board,
  guess: (position: SolvedPosition, index: number) => number,
): Generator<Stop & { readonly cell: number }> {
  const table = tableOf(mines);
  let opened = [CORNER];
  for (let position = table.open(CORNER); position;) {
    const cell = guess(position, opened.length - 1);
    yield { position, opened, cell };
    if (table.isMine(cell)) return;
    opened = [...opened, cell];
    position = table.open(cell);
  }
}

/** Roughly the chance of winning once a guess has survived. An error here adds noise, but no bias. */
export function usualChance({ frontier }: SolvedPosition): number {
  return 0.45 + 0.19 * Math.min(1, (241 - (frontier.logLayouts ?? 0)) / 100);
}

/** The cells under the very same numbers. A mine is as likely on one of them as on another. */
function twinsOf({ frontier }: SolvedPosition, cell: number): readonly number[] {
  const boxes = frontier.parts.flatMap(({ graph }) => graph.boxes);
  return boxes.find(({ cells }) => cells.includes(cell))?.cells ?? frontier.outside;
}

function withMineMoved(mines: Mines, from: number, to: number): Mines {
  const moved = mines.map((row) => [...row]);
  for (const cell of [from, to]) {
    const { row, column } = toPosition(SHAPE, cell);
    moved[row][column] = cell === to;
  }
  return moved;
}

function replay(mines: Mines, opened: readonly number[]): Table {
  const table = tableOf(mines);
  for (const cell of opened) table.open(cell);
  return table;
}

/**
 * A figure whose mean is the chance of winning by opening `first` and then following the guesser. A mine
 * under a guess moves to a safe twin, and the game goes on, weighted by the share of twins that are safe.
 * Where that share is off the guess's probability, the difference is made up at the usual chance.
 */
export function scoreGuess(board: Board, stop: Stop, first: number, guess: Guesser): number {
  let { mines } = board;
  let table = replay(mines, stop.opened);
  const opened = [...stop.opened];
  let score = 0;
  let weight = 1;
  for (let position: SolvedPosition | undefined = stop.position; position;) {
    const cell = position === stop.position ? first : guess(position);
    const twins = twinsOf(position, cell);
    const safe = new Set(twins.filter((twin) => !table.isMine(twin)));
    const share = safe.size / twins.length;
    score += weight * (1 - position.risks[cell] - share) * usualChance(position);
    weight *= share;
    if (weight === 0) break;
    if (table.isMine(cell)) {
      mines = withMineMoved(
        mines,
        cell,
        board.order.find((twin) => safe.has(twin))!,
      );
      table = replay(mines, opened);
    }
    opened.push(cell);
    position = table.open(cell);
  }
  return score + weight;
}
