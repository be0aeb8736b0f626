/**
 * Coin tosses: pairs of layouts that no number could ever tell apart. One of each such pair is lost
 * whatever is played, so a guess that fails on just that one has cost nothing.
 */
import type { Size } from '../../../core/grid.js';
import { MINED, UNDECIDED } from './rules.js';
import { NO_PART, type Study, suppose } from './suppose.js';

/** A toss is looked at once no more than this many cells have yet to turn out mines to close it in. */
const MAX_WALLS = 2;

/** Rows down and columns right of a toss's top left cell. */
type Offsets = readonly (readonly [number, number])[];

/**
 * Either the `heads` are mines and the `tails` are safe, or the other way round. Only the `walls` would
 * show a different number on each, so the toss is a true one when they are all mines.
 */
type Toss<Cells = Offsets> = { readonly heads: Cells; readonly tails: Cells; readonly walls: Cells };

// prettier-ignore
const PATTERNS: readonly Toss[] = [
  { heads: [[0, 0]], tails: [[0, 1]], walls: [[0, -1], [0, 2], [-1, -1], [1, -1], [-1, 2], [1, 2]] },
  { heads: [[0, 0]], tails: [[1, 0]], walls: [[-1, 0], [2, 0], [-1, -1], [-1, 1], [2, -1], [2, 1]] },
  { heads: [[0, 0], [1, 1]], tails: [[0, 1], [1, 0]], walls: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

/** The cell at an offset, or -1 if that is off the board. */
function shift({ width, height }: Size, row: number, column: number, offset: Offsets[number]): number {
  const y = row + offset[0];
  const x = column + offset[1];
  return y < 0 || y >= height || x < 0 || x >= width ? -1 : y * width + x;
}

/** Whether the pattern, with its top left on an undecided cell, is near enough to being a toss. */
function fits({ view, marks }: Study, row: number, column: number, { heads, tails, walls }: Toss): boolean {
  let missing = 0;
  for (let index = 0; index < walls.length; index++) {
    const wall = shift(view, row, column, walls[index]);
    if (wall < 0 || marks[wall] === MINED) continue;
    if (marks[wall] !== UNDECIDED || ++missing > MAX_WALLS) return false;
  }
  const isUndecided = (offset: Offsets[number]): boolean => {
    const cell = shift(view, row, column, offset);
    return cell >= 0 && marks[cell] === UNDECIDED;
  };
  return tails.every(isUndecided) && heads.every(isUndecided);
}

/** The undecided cells of each pattern that fits somewhere. */
function placeTosses(study: Study): Toss<number[]>[] {
  const { view, marks } = study;
  const found: [number, number, Toss][] = [];
  for (let row = 0; row < view.height; row++) {
    for (let column = 0; column < view.width; column++) {
      if (marks[row * view.width + column] !== UNDECIDED) continue;
      for (let index = 0; index < PATTERNS.length; index++) {
        if (fits(study, row, column, PATTERNS[index])) found.push([row, column, PATTERNS[index]]);
      }
    }
  }
  return found.map(([row, column, { heads, tails, walls }]) => {
    const place = (offsets: Offsets): number[] => {
      const cells: number[] = [];
      for (const offset of offsets) {
        const cell = shift(view, row, column, offset);
        if (cell >= 0 && marks[cell] === UNDECIDED) cells.push(cell);
      }
      return cells;
    };
    return { heads: place(heads), tails: place(tails), walls: place(walls) };
  });
}

/** The chance that some cells are all mines and some others all safe; zero too if it cannot be counted. */
function chanceOf(study: Study, mined: readonly number[], clear: readonly number[]): number {
  const supposed = suppose(study, [
    { at: mined[0], cells: mined, need: mined.length },
    { at: clear[0], cells: clear, need: 0 },
  ]);
  return supposed.ok ? (supposed.value.outcomes.at(0)?.chance ?? 0) : 0;
}

export type TossLosses = {
  /** For a cell, the chance that it is a mine in a layout that is lost to a toss anyway. */
  readonly excused: ReadonlyMap<number, number>;
  /** A cell that is only ever a mine as one side of a toss. It must be guessed, and sooner tells more. */
  readonly unavoidable: number | undefined;
};

export function findTosses(study: Study): TossLosses {
  const { risks, partOf } = study;
  const excused = new Map<number, number>();
  // Outside cells are all alike, so the tosses that lie wholly among them share their counts.
  const outsideChances: number[] = [];
  let unavoidable: number | undefined;
  for (const { heads, tails, walls } of placeTosses(study)) {
    const mined = heads.concat(walls);
    const cells = mined.concat(tails);
    const chance = cells.every((cell) => partOf[cell] === NO_PART)
      ? (outsideChances[2 * mined.length + tails.length] ??= chanceOf(study, mined, tails))
      : chanceOf(study, mined, tails);
    for (const cell of cells) excused.set(cell, (excused.get(cell) ?? 0) + chance);
    for (const side of heads.concat(tails)) {
      const isFree = chance >= risks[side] * (1 - 1e-9);
      if (isFree && (unavoidable === undefined || risks[side] < risks[unavoidable])) unavoidable = side;
    }
  }
  return { excused, unavoidable };
}
