/**
 * Coin tosses: pairs of layouts that no number could ever tell apart. One of each such pair is lost
 * whatever is played, so a guess that fails on just that one has cost nothing.
 */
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

/** How far a pattern reaches off the board. */
const MARGIN = 2;
/** What a cell adds to the walls that a toss still lacks: a mine and the edge add nothing. */
const MISSING = 1;
const NEVER = MAX_WALLS + 1;

/** The undecided cells of each pattern that is near enough to being a toss somewhere. */
function placeTosses({ view: { width, height }, marks }: Study): Toss<number[]>[] {
  const stride = width + MARGIN;
  const gaps = new Uint8Array(stride * (height + 2 * MARGIN));
  const places: number[] = [];
  for (let row = 0, cell = 0; row < height; row++) {
    for (let place = (row + MARGIN) * stride; cell < (row + 1) * width; cell++, place++) {
      if (marks[cell] === UNDECIDED) places.push(place);
      if (marks[cell] !== MINED) gaps[place] = marks[cell] === UNDECIDED ? MISSING : NEVER;
    }
  }
  const undecided = (place: number, steps: readonly number[]): number[] =>
    steps
      .filter((step) => gaps[place + step] === MISSING)
      .map((step) => (Math.floor((place + step) / stride) - MARGIN) * width + ((place + step) % stride));

  const found: Toss<number[]>[] = [];
  for (const pattern of PATTERNS) {
    const [heads, tails, walls] = [pattern.heads, pattern.tails, pattern.walls].map((offsets) =>
      offsets.map(([down, across]) => down * stride + across),
    );
    for (const place of places) {
      let missing = 0;
      for (let index = 0; index < walls.length; index++) missing += gaps[place + walls[index]];
      for (let index = 0; index < heads.length; index++)
        if (gaps[place + heads[index]] !== MISSING || gaps[place + tails[index]] !== MISSING) missing = NEVER;
      if (missing > MAX_WALLS) continue;
      found.push({
        heads: undecided(place, heads),
        tails: undecided(place, tails),
        walls: undecided(place, walls),
      });
    }
  }
  return found;
}

/** The chance that some cells are all mines and some others all safe; zero too if it cannot be counted. */
function chanceOf(study: Study, mined: readonly number[], clear: readonly number[]): number {
  const supposed = suppose(study, [
    { at: mined[0], cells: mined, need: mined.length },
    { at: clear[0], cells: clear, need: 0 },
  ]);
  return supposed.ok ? (supposed.value.outcomes.at(0)?.chance ?? 0) : 0;
}

type TossLosses = {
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
