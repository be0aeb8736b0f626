/** A board as ZiNi and par see it, and its clearing by someone who knows where the mines are. */
import { countAdjacentMines, type Mines } from '../../buscaminas.js';
import type { Move } from '../moves.js';
import { neighbours, sizeOf, toIndex, toPosition, type Size } from '../../../../core/grid.js';
import { range } from '../../../../core/lists.js';

const MINED = -1;

type Lists = readonly (readonly number[])[];

/** Cells are numbered row by row. A unit of 3BV is an opening, or a lone number: one that touches no opening. */
export type Chart = {
  readonly size: Size;
  /** What each cell shows once it is open; negative for a mine. */
  readonly numbers: readonly number[];
  readonly around: Lists;
  readonly minesAround: Lists;
  /** The zeros of each opening. */
  readonly openings: Lists;
  /** For each cell, the openings that it is in or borders. */
  readonly openingsAt: Lists;
  /** For each cell, the lone numbers among it and its neighbours. */
  readonly loneAround: Lists;
  /** The cells that clear the board without a chord, column by column: every zero and every lone number. */
  readonly unitCells: readonly number[];
  /** The numbers from 1 to 8, column by column. */
  readonly chordable: readonly number[];
};

export function chartOf(mines: Mines): Chart {
  const size = sizeOf(mines);
  const { width, height } = size;
  const positions = range(width * height).map((cell) => toPosition(size, cell));
  const numbers = positions.map(({ row, column }) =>
    mines[row][column] ? MINED : countAdjacentMines(mines, row, column),
  );
  const around = positions.map((at) => neighbours(size, at).map((each) => toIndex(size, each)));
  const openings: number[][] = [];
  const openingsAt = numbers.map((): number[] => []);
  numbers.forEach((number, first) => {
    if (number !== 0 || openingsAt[first].length > 0) return;
    const zeros = [first];
    const opening = openings.push(zeros) - 1;
    openingsAt[first].push(opening);
    for (const zero of zeros)
      for (const cell of around[zero]) {
        if (openingsAt[cell].includes(opening)) continue;
        openingsAt[cell].push(opening);
        if (numbers[cell] === 0) zeros.push(cell);
      }
  });
  const isLone = (cell: number): boolean => numbers[cell] > 0 && openingsAt[cell].length === 0;
  const byColumns = range(width * height).map(
    (index) => (index % height) * width + Math.floor(index / height),
  );
  return {
    size,
    numbers,
    around,
    minesAround: around.map((cells) => cells.filter((cell) => numbers[cell] === MINED)),
    openings,
    openingsAt,
    loneAround: around.map((cells, cell) => [cell, ...cells].filter(isLone)),
    unitCells: byColumns.filter((cell) => numbers[cell] === 0 || isLone(cell)),
    chordable: byColumns.filter((cell) => numbers[cell] > 0),
  };
}

/** A board being cleared. A click that would change nothing is not made. */
type Clearing = {
  /** 1 for a safe cell that is open, and for a mine that is flagged. */
  readonly isDone: Uint8Array;
  /** Those cells, in the order that they were done. */
  readonly done: readonly number[];
  readonly moves: readonly Move[];
  readonly reveal: (cell: number) => void;
  /** Opens the number if it is hidden, flags around it and chords. */
  readonly chord: (cell: number) => void;
};

export function startClearing({ size, numbers, around, minesAround }: Chart): Clearing {
  const isDone = new Uint8Array(numbers.length);
  const done: number[] = [];
  const moves: Move[] = [];
  const click = (kind: Move['kind'], cell: number): void =>
    void moves.push({ kind, ...toPosition(size, cell) });

  function open(cells: number[]): void {
    for (const cell of cells) {
      if (isDone[cell]) continue;
      isDone[cell] = 1;
      done.push(cell);
      if (numbers[cell] === 0) cells.push(...around[cell]);
    }
  }

  function reveal(cell: number): void {
    if (isDone[cell]) return;
    click('reveal', cell);
    open([cell]);
  }

  function chord(cell: number): void {
    reveal(cell);
    const hidden = around[cell].filter((each) => numbers[each] !== MINED && !isDone[each]);
    if (hidden.length === 0) return;
    for (const mine of minesAround[cell]) {
      if (isDone[mine]) continue;
      click('flag', mine);
      isDone[mine] = 1;
      done.push(mine);
    }
    click('chord', cell);
    open(hidden);
  }

  return { isDone, done, moves, reveal, chord };
}
