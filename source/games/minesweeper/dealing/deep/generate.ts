/**
 * Deep boards by steered repair. It deals at random and plays. Where play is stuck, it looks for one mine whose
 * move makes that a deep step; after a step, it moves mines in the way until play is stuck again; and once it has
 * enough steps, it repairs the rest as any no-guess deal does. No move that costs a step is kept.
 */
import { type Position, type Size, distance, makeGrid, neighbours } from '../../../../core/grid.js';
import { type Random, pick, sample } from '../../../../core/random.js';
import type { Mines, Shape } from '../../buscaminas.js';
import { promisedDepth } from '../limits.js';
import { OUTSIDE, type Playthrough, UNSEEN } from '../no-guess/playthrough.js';
import { drawNear, minesIn, routeFrom, scatter } from '../no-guess/scatter.js';
import { DeepPlay } from './deep-play.js';

// Deep steps come easiest where mines crowd round the first cell, so a dealer that looked for them freely would heap mines there. Instead each zone keeps the mines that chance gave it, and they move only within it.

/** Up to this far from the first cell each ring is a zone; further out, this many rings share one. */
const NEAR_RINGS = 4;

type Zones = {
  readonly all: readonly (readonly number[])[];
  /** The cells that share a zone with this one. The first cell and its neighbours have none. */
  readonly of: ReadonlyMap<number, readonly number[]>;
};

/** Rings round the first cell, each split into the board's edge and the rest. */
function zonesOf(size: Size, start: Position, play: Playthrough): Zones {
  const byKey = new Map<number, number[]>();
  const of = new Map<number, number[]>();
  makeGrid(size, (row, column) => {
    const ring = distance({ row, column }, start);
    if (ring <= 1) return;
    const band = ring <= NEAR_RINGS ? ring : NEAR_RINGS + Math.floor((ring - 1) / NEAR_RINGS);
    const isEdge = row === 0 || column === 0 || row === size.height - 1 || column === size.width - 1;
    const key = 2 * band + Number(isEdge);
    const zone = byKey.get(key) ?? [];
    zone.push(play.cellAt(row, column));
    byKey.set(key, zone);
    of.set(play.cellAt(row, column), zone);
  });
  return { all: [...byKey.values()], of };
}

/** Puts the mines of some cells, all unknown, anywhere among them. */
function shuffle(play: Playthrough, cells: readonly number[], random: Random): void {
  const mineCount = cells.filter((cell) => play.mine[cell]).length;
  const mined = new Set(sample(cells, mineCount, random));
  for (const cell of cells) if (play.mine[cell] !== Number(mined.has(cell))) play.flip(cell);
}

/** The cells of a stuck frontier that are tried for a deep step. */
const PROBES = 60;
/** How far past a deep step mines are moved in the way. */
const BREACH_CELLS = 4;
/** Moves without progress before starting over. The more steps a board has, the more it is worth. */
const PATIENCE = { first: 1, perStep: 20, finishing: 300 };
const PARTNER_DRAWS = 24;
const CELL_DRAWS = 40;
/** Some counts of mines by zone allow no deep board, so after this many starts they are drawn again. */
const STARTS_PER_DRAW = 400;
const MOST_WORK = 200_000_000;

type Dealing = {
  readonly play: DeepPlay;
  readonly zones: Zones;
  readonly goal: number;
  readonly random: Random;
};

/** A cell of the same zone to trade with: out of sight if one turns up, or else one that spares the steps so far. */
function partnerOf(cell: number, depth: number, { play, zones, random }: Dealing): number | undefined {
  const zone = zones.of.get(cell);
  let partner: number | undefined;
  for (let draw = 0; zone && draw < PARTNER_DRAWS; draw++) {
    const other = pick(zone, random);
    if (play.mine[other] === play.mine[cell]) continue;
    if (play.state[other] === UNSEEN && !play.isTouched(other)) return other;
    if (partner === undefined || play.spares(other, depth)) partner = other;
  }
  return partner;
}

/** A cell near one of these, which spares the steps so far if one turns up. */
function cellNear(cells: readonly number[], depth: number, { play, random }: Dealing): number {
  for (let draw = 1; ; draw++) {
    const cell = drawNear(play, pick(cells, random), random);
    if (draw === CELL_DRAWS || (play.state[cell] !== OUTSIDE && play.spares(cell, depth))) return cell;
  }
}

function deepeningCell({ play, random }: Dealing): number | undefined {
  const frontier = play.frontier();
  return sample(frontier, Math.min(PROBES, frontier.length), random).find((cell) => play.deepensWith(cell));
}

function patienceAt(depth: number, goal: number): number {
  return depth === goal ? PATIENCE.finishing : PATIENCE.first + PATIENCE.perStep * depth;
}

/** Whether it ends with a finished board that is deep enough. */
function steer(dealing: Dealing): boolean {
  const { play, goal } = dealing;
  const depthNow = (): number => Math.min(goal, play.depth);
  let fewestSafe = Infinity;
  /** Where play was stuck when it was last probed, by the safe cells left. */
  let probed = 0;
  for (let stalled = 0; stalled < patienceAt(depthNow(), goal); stalled++) {
    const [depth, safeLeft] = [depthNow(), play.safeLeft];
    const isBlocking = depth > 0 && depth < goal;
    if (safeLeft === 0 && !isBlocking) break;
    const probes = depth < goal && safeLeft > 0 && safeLeft !== probed;
    if (probes) probed = safeLeft;
    const cell =
      (probes ? deepeningCell(dealing) : undefined) ??
      cellNear(isBlocking ? play.breach(BREACH_CELLS) : play.frontier(), depth, dealing);
    const partner = partnerOf(cell, depth, dealing);
    if (partner === undefined) continue;
    play.swap(cell, partner);
    if (depthNow() > depth) [stalled, fewestSafe, probed] = [0, Infinity, 0];
    else if (depthNow() < depth || (!isBlocking && play.safeLeft > safeLeft + 1)) play.swap(cell, partner);
    else if (!isBlocking && play.safeLeft < fewestSafe) [stalled, fewestSafe] = [0, play.safeLeft];
  }
  return play.safeLeft === 0 && play.depth >= goal;
}

/** A board whose first cell is a 0, that logic finishes, and that has the promised deep steps, unless the work runs out. */
export function dealDeep(shape: Shape, start: Position, random: Random): Mines | undefined {
  const play = new DeepPlay(shape);
  const zones = zonesOf(shape, start, play);
  scatter(play, routeFrom(start, shape, play), 1 + neighbours(shape, start).length, shape.mineCount, random);
  for (let starts = 1; play.work < MOST_WORK; starts++) {
    play.playOn();
    if (steer({ play, zones, goal: promisedDepth(shape), random })) return minesIn(play, shape);
    play.restart();
    for (const zone of starts % STARTS_PER_DRAW === 0 ? [zones.all.flat()] : zones.all)
      shuffle(play, zone, random);
  }
  return undefined;
}
