/** How much work a board is. Its 3BV is the fewest reveals that clear it without chords. */
import { sizeOf } from '../../../core/grid.js';
import { type Field, type Mines, countAdjacentMines, isRevealed } from '../buscaminas.js';

type Measures = { readonly bbbv: number; readonly openings: number };

/** Counts the openings, and the numbers that border none, of which `isDone` holds in every cell. */
function tally(mines: Mines, isDone: (row: number, column: number) => boolean): Measures {
  const { width, height } = sizeOf(mines);
  const isZero = (row: number, column: number): boolean =>
    !mines[row][column] && countAdjacentMines(mines, row, column) === 0;
  const inOpening = new Uint8Array(width * height);
  const walkOpening = (from: number): boolean => {
    let done = true;
    const zeros = [from];
    inOpening[from] = 1;
    for (let index = zeros.pop(); index !== undefined; index = zeros.pop()) {
      const row = Math.floor(index / width);
      const column = index % width;
      for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
        for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
          done &&= isDone(y, x);
          if (!inOpening[y * width + x] && isZero(y, x)) zeros.push(y * width + x);
          inOpening[y * width + x] = 1;
        }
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
