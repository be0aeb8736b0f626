import { type Position, neighbours, sizeOf, toIndex, toPosition } from '../../../../../source/core/grid.js';
import { type Mines, countAdjacentMines } from '../../../../../source/games/minesweeper/buscaminas.js';

type Clue = { cells: number[]; mines: number };

type Thinking = {
  readonly usesPairs?: boolean;
  /** Asked whenever the rest is stuck, with each cell's number or -1. */
  readonly whenStuck?: (cells: Int8Array) => { safe: number[]; mines: number[] };
};

/**
 * Whether a player who sees only the numbers wins from `start` without a guess. It shares no code with the
 * dealer, and throws on a deduction that the mines contradict.
 */
export function needsNoGuess(
  mines: Mines,
  start: Position,
  { usesPairs = true, whenStuck }: Thinking = {},
): boolean {
  const size = sizeOf(mines);
  const truth = mines.flat();
  const around = truth.map((_, cell) =>
    neighbours(size, toPosition(size, cell)).map((at) => toIndex(size, at)),
  );
  const known = new Set<number>();
  const flagged = new Set<number>();
  const numbers = new Map<number, number>();
  const shown = new Int8Array(truth.length).fill(-1);
  const isWon = (): boolean => truth.every((isMine, cell) => isMine || known.has(cell));
  const mark = (cells: number[], isMine: boolean): void => {
    for (const cell of cells) {
      if (truth[cell] !== isMine) throw new Error(`Wrong deduction at cell ${cell}`);
      const { row, column } = toPosition(size, cell);
      known.add(cell);
      if (isMine) flagged.add(cell);
      else numbers.set(cell, (shown[cell] = countAdjacentMines(mines, row, column)));
    }
  };
  const clueAt = (cell: number): Clue => ({
    cells: around[cell].filter((other) => !known.has(other)),
    mines: numbers.get(cell)! - around[cell].filter((other) => flagged.has(other)).length,
  });
  /** Bounds the mines that two clues share, and so those that only the first has. */
  const compare = (one: Clue, other: Clue): void => {
    const own = one.cells.filter((cell) => !other.cells.includes(cell));
    const shared = one.cells.length - own.length;
    if (one.mines - Math.min(shared, other.mines) === own.length) mark(own, true);
    if (one.mines === Math.max(0, other.mines - (other.cells.length - shared))) mark(own, false);
  };

  mark([toIndex(size, start)], false);
  for (let before = 0; known.size > before;) {
    before = known.size;
    for (const cell of numbers.keys()) {
      const clue = clueAt(cell);
      if (clue.cells.length === 0) numbers.delete(cell);
      compare(clue, { cells: [], mines: 0 });
      for (const other of new Set(clue.cells.flatMap((hidden) => around[hidden]))) {
        if (usesPairs && numbers.has(other)) compare(clue, clueAt(other));
      }
    }
    if (known.size > before || isWon() || !whenStuck) continue;
    const decided = whenStuck(shown);
    mark(decided.safe, false);
    mark(decided.mines, true);
  }
  return isWon();
}
