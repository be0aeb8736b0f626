/**
 * No-guess boards by local repair: deal at random, play by logic, and wherever that gets stuck, move one
 * mine in or out and play on.
 */
import { type Position, type Size, makeGrid, neighbours } from '../../../../core/grid.js';
import type { Random } from '../../../../core/random.js';
import type { Mines, Shape } from '../../buscaminas.js';
import { FLAGGED, OPEN, OUTSIDE, Playthrough, UNSEEN } from './playthrough.js';

/** Tries without progress after which a repair may undo what is already known. */
const PATIENCE = 48;
/** A repair that would tilt the mines further towards or away from the first cell is made once in this many. */
const AGAINST_THE_TILT = 3;
/** A repair adds a mine less often for each neighbour that its cell lacks, and so edges gather no heaps. */
const EDGE_RELUCTANCE = 6;
/** The last repairs have nowhere to send mines, so the earlier ones take in a few ahead of time. */
const MOST_LEAD = 6;
const MINES_PER_LEAD = 30;

const ATTEMPTS = 8;
const BASE_WORK = 50_000;
const WORK_PER_CELL = 150;

/** The cells in rings round the first one, and each cell's place in that order. */
type Route = { readonly cells: Int32Array; readonly places: Int32Array };

function routeFrom(start: Position, { width, height }: Size, play: Playthrough): Route {
  const cells = new Int32Array(width * height);
  const places = new Int32Array(play.state.length);
  for (let ring = 0, place = 0; place < cells.length; ring++) {
    for (let row = Math.max(0, start.row - ring); row <= Math.min(height - 1, start.row + ring); row++) {
      const whole = Math.abs(row - start.row) === ring;
      const first = whole ? Math.max(0, start.column - ring) : start.column - ring;
      const last = Math.min(width - 1, start.column + ring);
      for (let column = first; column <= last; column += whole ? 1 : 2 * ring) {
        if (column < 0) continue;
        cells[place] = play.cellAt(row, column);
        places[cells[place]] = place++;
      }
    }
  }
  return { cells, places };
}

/** Mines at random on all but the first `clear` cells of the route, with the first cell open. */
function scatter(
  play: Playthrough,
  { cells }: Route,
  clear: number,
  mineCount: number,
  random: Random,
): void {
  for (let place = 0, left = mineCount; place < cells.length; place++) {
    const mine = place >= clear && random.below(cells.length - place) < left ? 1 : 0;
    play.hide(cells[place], mine);
    left -= mine;
  }
  play.learn(cells[0], 0, 0);
}

function countAround({ around, state }: Playthrough, cell: number, wanted: number): number {
  let count = 0;
  for (let side = 0; side < around.length; side++) if (state[cell + around[side]] === wanted) count++;
  return count;
}

/** A cell next to this one, or itself, or now and then one further. */
function drawNear(play: Playthrough, cell: number, random: Random): number {
  const reach = random.below(4) === 0 ? 2 : 1;
  const step = (): number => random.below(2 * reach + 1) - reach;
  return cell + step() * play.stride + step();
}

/** Repairs round the nearest safe cell still unknown until none is left, or the work runs out. */
function repair(play: Playthrough, { cells, places }: Route, clear: number, random: Random): boolean {
  const { state, mine } = play;
  const [safe, mines] = play.unknown;
  const mineCount = mines.size;
  const lead = Math.min(MOST_LEAD, Math.floor(mineCount / MINES_PER_LEAD));
  const mostWork = BASE_WORK + WORK_PER_CELL * cells.length;
  let nearest = 0;
  const revisit = (cell: number): void => {
    nearest = Math.min(nearest, places[cell]);
  };
  let fewestSafe = safe.size;
  let stalled = 0;
  for (play.deduce(); safe.size > 0; play.deduce()) {
    if (play.work++ > mostWork) return false;
    stalled = safe.size < fewestSafe ? 0 : stalled + 1;
    fewestSafe = Math.min(fewestSafe, safe.size);
    while (state[cells[nearest]] !== UNSEEN || mine[cells[nearest]]) nearest++;
    const stuck = cells[nearest];
    const cell = drawNear(play, stuck, random);
    if (state[cell] === OUTSIDE || places[cell] < clear) continue;
    if (!mine[cell] && random.below(EDGE_RELUCTANCE) < countAround(play, cell, OUTSIDE)) continue;
    if (state[cell] === UNSEEN) {
      // Left alone, repairs would mostly clear the way and push the mines ahead into a heap.
      const tiltedAway = (mines.size + lead) * (cells.length - clear) > mineCount * (mines.size + safe.size);
      if (tiltedAway === (mine[cell] === 1) && random.below(AGAINST_THE_TILT) > 0) continue;
    } else {
      const isWall = state[cell] === FLAGGED && countAround(play, stuck, OPEN) === 0;
      if (!isWall && stalled < PATIENCE) continue;
      play.forget(cell, revisit);
      stalled = 0;
    }
    const opposites = play.unknown[1 - mine[cell]];
    if (opposites.size === 0) continue;
    for (const swapped of [cell, opposites.draw(random)]) {
      play.flip(swapped);
      revisit(swapped);
    }
  }
  return true;
}

/** A board whose first cell is a 0 and that logic finishes, unless none turns up within the work allowed. */
export function dealNoGuess(shape: Shape, start: Position, random: Random): Mines | undefined {
  const clear = 1 + neighbours(shape, start).length;
  if (shape.mineCount > shape.width * shape.height - clear) return undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const play = new Playthrough(shape);
    const route = routeFrom(start, shape, play);
    scatter(play, route, clear, shape.mineCount, random);
    if (repair(play, route, clear, random)) {
      return makeGrid(shape, (row, column) => play.mine[play.cellAt(row, column)] === 1);
    }
  }
  return undefined;
}
