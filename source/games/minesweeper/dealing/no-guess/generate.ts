/**
 * No-guess boards by local repair: deal at random, play by logic, and wherever that gets stuck, move one
 * mine in or out and play on.
 */
import { type Position, neighbours } from '../../../../core/grid.js';
import type { Random } from '../../../../core/random.js';
import type { Mines, Shape } from '../../buscaminas.js';
import { FLAGGED, OPEN, OUTSIDE, Playthrough, UNSEEN } from './playthrough.js';
import { type Route, drawNear, minesIn, routeFrom, scatter } from './scatter.js';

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

function countAround({ around, state }: Playthrough, cell: number, wanted: number): number {
  let count = 0;
  for (let side = 0; side < around.length; side++) if (state[cell + around[side]] === wanted) count++;
  return count;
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
export function dealNoGuess(
  shape: Shape,
  start: Position,
  random: Random,
  usesPairs = true,
): Mines | undefined {
  const clear = 1 + neighbours(shape, start).length;
  if (shape.mineCount > shape.width * shape.height - clear) return undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const play = new Playthrough(shape, usesPairs);
    const route = routeFrom(start, shape, play);
    scatter(play, route, clear, shape.mineCount, random);
    if (repair(play, route, clear, random)) return minesIn(play, shape);
  }
  return undefined;
}
