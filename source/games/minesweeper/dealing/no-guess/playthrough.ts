/**
 * A board being played by logic while its mines can still move.
 *
 * It deduces from one number, or from the difference between two. Either way the cells that stay unknown
 * count for nothing in the deduction: one number leaves none, and two leave only cells that they share. So
 * mines may move freely among the unknown cells, and all that is known still follows from the first cell.
 */
import type { Random } from '../../../../core/random.js';
import type { Size } from '../../../../core/grid.js';

class Pool {
  size = 0;
  private readonly cells: Int32Array;
  private readonly slots: Int32Array;

  constructor(capacity: number) {
    this.cells = new Int32Array(capacity);
    this.slots = new Int32Array(capacity);
  }

  add(cell: number): void {
    this.slots[cell] = this.size;
    this.cells[this.size++] = cell;
  }

  remove(cell: number): void {
    const last = this.cells[--this.size];
    this.cells[this.slots[cell]] = last;
    this.slots[last] = this.slots[cell];
  }

  list(): Int32Array {
    return this.cells.subarray(0, this.size);
  }

  draw(random: Random): number {
    return this.cells[random.below(this.size)];
  }
}

export const OUTSIDE = 0;
export const UNSEEN = 1;
export const OPEN = 2;
export const FLAGGED = 3;

/** Two cells all round, so that no look at a nearby number needs a bounds check. */
const MARGIN = 2;

/** Steps to the cells within `reach`, in an order in which the reverse list has the opposite steps. */
function steps(reach: number): [down: number, across: number][] {
  const found: [number, number][] = [];
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) if (down || across) found.push([down, across]);
  }
  return found;
}

const AROUND = steps(1);
const NEARBY = steps(2);

/** For each nearby number, the neighbours that it shares with this one, a bit each. */
const SHARED = Uint8Array.from(NEARBY, ([down, across]) =>
  AROUND.reduce(
    (mask, [y, x], bit) => (Math.abs(y - down) <= 1 && Math.abs(x - across) <= 1 ? mask | (1 << bit) : mask),
    0,
  ),
);

function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55);
  const fours = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (fours + (fours >> 4)) & 0x0f;
}

export class Playthrough {
  readonly stride: number;
  readonly around: Int32Array;
  readonly state: Uint8Array;
  readonly mine: Uint8Array;
  /** The unknown cells: the safe ones, then the mines. */
  readonly unknown: readonly [Pool, Pool];
  /** Cells looked at so far. */
  work = 0;

  private readonly nearby: Int32Array;
  /** For each cell, a bit for each unknown neighbour, and the number of mines among those. */
  readonly unknownAround: Uint8Array;
  private readonly minesAround: Uint8Array;
  /** The known cells in the order learnt, and the two numbers (or one, twice) that gave each away. */
  readonly trail: number[] = [];
  private readonly firstClue: Int32Array;
  private readonly secondClue: Int32Array;
  /** Numbers that have changed since they were tried alone, and since they were tried in pairs. */
  private readonly singles: number[] = [];
  private readonly pairs: number[] = [];
  private readonly waiting: Uint8Array;
  private readonly spoiltIn: Int32Array;
  private forgettings = 0;

  private readonly usesPairs: boolean;

  constructor({ width, height }: Size, usesPairs = true) {
    this.usesPairs = usesPairs;
    const stride = width + MARGIN;
    const length = stride * (height + 2 * MARGIN) + 2 * MARGIN;
    this.stride = stride;
    this.around = new Int32Array(AROUND.map(([down, across]) => down * stride + across));
    this.nearby = new Int32Array(NEARBY.map(([down, across]) => down * stride + across));
    this.state = new Uint8Array(length).fill(OUTSIDE);
    this.mine = new Uint8Array(length);
    this.unknown = [new Pool(length), new Pool(length)];
    this.unknownAround = new Uint8Array(length);
    this.minesAround = new Uint8Array(length);
    this.firstClue = new Int32Array(length);
    this.secondClue = new Int32Array(length);
    this.waiting = new Uint8Array(length);
    this.spoiltIn = new Int32Array(length);
  }

  cellAt(row: number, column: number): number {
    return (row + MARGIN) * this.stride + column + MARGIN;
  }

  /** Makes a cell unknown, with or without a mine. It must be new, or just taken out of the unknown. */
  hide(cell: number, mine: number): void {
    this.state[cell] = UNSEEN;
    this.mine[cell] = mine;
    this.unknown[mine].add(cell);
    this.tellNeighbours(cell, mine);
  }

  /** Shows what an unknown cell is. */
  learn(cell: number, firstClue: number, secondClue: number): void {
    const mine = this.mine[cell];
    this.state[cell] = mine ? FLAGGED : OPEN;
    this.firstClue[cell] = firstClue;
    this.secondClue[cell] = secondClue;
    this.trail.push(cell);
    this.unknown[mine].remove(cell);
    this.tellNeighbours(cell, -mine);
    this.wake(cell);
  }

  /** Puts a mine in an unknown cell, or takes it out. */
  flip(cell: number): void {
    const mine = this.mine[cell];
    this.unknown[mine].remove(cell);
    this.tellNeighbours(cell, -mine);
    this.hide(cell, 1 - mine);
  }

  /** Makes a known cell unknown again, with all that was deduced along with it or from it. */
  forget(cell: number, onForgotten: (cell: number) => void): void {
    const { trail, firstClue, secondClue, spoiltIn, around } = this;
    const round = ++this.forgettings;
    const spoil = (centre: number): void => {
      spoiltIn[centre] = round;
      for (let side = 0; side < 8; side++) spoiltIn[centre + around[side]] = round;
    };
    let kept = trail.lastIndexOf(cell);
    while (firstClue[trail[kept - 1]] === firstClue[cell]) kept--;
    this.work += (trail.length - kept) >> 4;
    spoil(cell);
    for (let index = kept; index < trail.length; index++) {
      const known = trail[index];
      if (spoiltIn[firstClue[known]] === round || spoiltIn[secondClue[known]] === round) {
        spoil(known);
        this.hide(known, this.mine[known]);
        onForgotten(known);
      } else trail[kept++] = known;
    }
    trail.length = kept;
  }

  /** Makes unknown again all but the first cells learnt. */
  rewind(kept: number): void {
    const { trail, mine } = this;
    for (let index = trail.length - 1; index >= kept; index--) this.hide(trail[index], mine[trail[index]]);
    trail.length = kept;
  }

  /** Whether a cell has a number beside it. */
  isTouched(cell: number): boolean {
    for (let side = 0; side < 8; side++) if (this.state[cell + this.around[side]] === OPEN) return true;
    return false;
  }

  /** Learns all that it can, or stops once it knows more than `enough` cells. */
  deduce(enough = Infinity): void {
    const { singles, pairs, waiting, state, unknownAround, trail } = this;
    for (let single = 0, pair = 0; single < singles.length || pair < pairs.length;) {
      const alone = single < singles.length;
      const cell = alone ? singles[single++] : pairs[pair++];
      waiting[cell] &= alone ? ~1 : ~2;
      if (state[cell] !== OPEN || unknownAround[cell] === 0 || trail.length > enough) continue;
      if (alone) this.tryAlone(cell);
      else this.tryInPairs(cell);
    }
    singles.length = 0;
    pairs.length = 0;
  }

  private wake(cell: number): void {
    if (this.state[cell] !== OPEN || this.waiting[cell] & 1) return;
    this.waiting[cell] |= 1;
    this.singles.push(cell);
  }

  private tellNeighbours(cell: number, mineChange: number): void {
    this.work++;
    for (let side = 0; side < 8; side++) {
      const neighbour = cell + this.around[side];
      this.unknownAround[neighbour] ^= 0x80 >> side;
      this.minesAround[neighbour] += mineChange;
      this.wake(neighbour);
    }
  }

  private learnAround(cell: number, mask: number, firstClue: number, secondClue: number): void {
    for (let side = 0; side < 8; side++) {
      if (mask & (1 << side)) this.learn(cell + this.around[side], firstClue, secondClue);
    }
  }

  private tryAlone(cell: number): void {
    const mask = this.unknownAround[cell];
    const mines = this.minesAround[cell];
    if (mines === 0 || mines === countBits(mask)) this.learnAround(cell, mask, cell, cell);
    else if (this.usesPairs && !(this.waiting[cell] & 2)) {
      this.waiting[cell] |= 2;
      this.pairs.push(cell);
    }
  }

  /** When one number exceeds another by all the cells that only it has, those are mines and the other's safe. */
  private tryInPairs(cell: number): void {
    const { nearby, state, unknownAround, minesAround } = this;
    const mask = unknownAround[cell];
    this.work++;
    for (let step = 0; step < nearby.length; step++) {
      const other = cell + nearby[step];
      if (state[other] !== OPEN || (mask & SHARED[step]) === 0) continue;
      const onlyHere = mask & ~SHARED[step];
      const onlyThere = unknownAround[other] & ~SHARED[nearby.length - 1 - step];
      const excess = minesAround[cell] - minesAround[other];
      if ((onlyHere || onlyThere) && (excess === countBits(onlyHere) || -excess === countBits(onlyThere))) {
        this.learnAround(cell, onlyHere, cell, other);
        this.learnAround(other, onlyThere, cell, other);
        this.wake(cell);
        return;
      }
    }
  }
}
