/** How much work a board is. Its 3BV is the fewest reveals that clear it without chords. */
import { neighbours, sizeOf, toIndex, toPosition } from '../../../core/grid.js';
import { type Field, type Mines, type Shape, countAdjacentMines, isRevealed } from '../buscaminas.js';
import { type Deal, LEVELS, LEVEL_NAMES, type Level } from '../constants.js';

type Measures = { readonly bbbv: number; readonly openings: number };

/** Counts the openings, and the numbers that border none, of which `isDone` holds in every cell. */
function tally(mines: Mines, isDone: (row: number, column: number) => boolean): Measures {
  const size = sizeOf(mines);
  const { width, height } = size;
  const isZero = (row: number, column: number): boolean =>
    !mines[row][column] && countAdjacentMines(mines, row, column) === 0;
  const inOpening = new Uint8Array(width * height);
  const walkOpening = (from: number): boolean => {
    let done = isDone(Math.floor(from / width), from % width);
    const zeros = [from];
    inOpening[from] = 1;
    for (let index = zeros.pop(); index !== undefined; index = zeros.pop()) {
      for (const at of neighbours(size, toPosition(size, index))) {
        done &&= isDone(at.row, at.column);
        const cell = toIndex(size, at);
        if (!inOpening[cell] && isZero(at.row, at.column)) zeros.push(cell);
        inOpening[cell] = 1;
      }
    }
    return done;
  };
  const countCells = (counts: (row: number, column: number) => boolean): number => {
    let total = 0;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        if (!inOpening[row * width + column] && counts(row, column)) total++;
      }
    }
    return total;
  };
  const openings = countCells((row, column) => isZero(row, column) && walkOpening(row * width + column));
  const lone = countCells((row, column) => !mines[row][column] && isDone(row, column));
  return { bbbv: openings + lone, openings };
}

export function measure(mines: Mines): Measures {
  return tally(mines, () => true);
}

/** The 3BV done so far. An opening counts once all its zeros and its border show. */
export function solvedBbbv({ mines, board }: Field): number {
  return tally(mines, (row, column) => isRevealed(board[row][column])).bbbv;
}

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

/** The time that a lost game was heading for: its own, scaled from the 3BV done to the whole. */
export function estimatedMs(timeMs: number, solved: number, bbbv: number): number | undefined {
  return solved > 0 && timeMs > 0 ? Math.round((timeMs * bbbv) / solved) : undefined;
}
