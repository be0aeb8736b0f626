/** A board being played with deep steps while its mines can still move. */
import type { Size } from '../../../../core/grid.js';
import { OPEN, Playthrough, UNSEEN } from '../no-guess/playthrough.js';

// Exact deduction for a dealer, which knows the mines. A cell is undecided just when some other layout differs there and shows the same numbers, so it looks for one: it changes the cell, then mends each number that this breaks by changing one of its other cells, and so on until none is broken or no way is left.

/** Changes that one search may try. Past them it proves nothing either way. */
const MOST_TRIES = 120;

/** The cells in which another layout differs, or why there is none to give. */
type Found = readonly number[] | 'certain' | 'tooHard';

export function createSearch(play: Playthrough): (cell: number) => Found {
  const { around, state, mine } = play;
  /** How many more mines each number has around it than it shows. */
  const excess = new Int8Array(state.length);
  const isSettled = new Uint8Array(state.length);
  const changed: number[] = [];
  /** The last other layout found for each cell. Most moves of a mine are far from it, and leave it true. */
  const witnesses = new Map<number, readonly number[]>();
  let tries = 0;

  function shift(cell: number, by: number): void {
    for (let side = 0; side < 8; side++) excess[cell + around[side]] += by;
  }

  function mends(cell: number, number: number): boolean {
    return state[cell] === UNSEEN && !isSettled[cell] && mine[cell] === (excess[number] > 0 ? 1 : 0);
  }

  /** The broken number with the fewest cells to spare: 0 if none is broken, and -1 if one is past mending. */
  function worstNumber(): number {
    let worst = 0;
    let leastSpare = Infinity;
    for (const cell of changed) {
      for (let side = 0; side < 8; side++) {
        const number = cell + around[side];
        if (excess[number] === 0 || state[number] !== OPEN) continue;
        let spare = -Math.abs(excess[number]);
        for (let next = 0; next < 8; next++) if (mends(number + around[next], number)) spare++;
        if (spare < 0) return -1;
        if (spare < leastSpare) [worst, leastSpare] = [number, spare];
      }
    }
    return worst;
  }

  function mend(): readonly number[] | undefined {
    const number = worstNumber();
    if (number <= 0) return number === 0 ? [...changed] : undefined;
    let found: readonly number[] | undefined;
    let tried = 0;
    for (let side = 0; side < 8 && !found && tries < MOST_TRIES; side++) {
      if (!mends(number + around[side], number)) continue;
      tried |= 1 << side;
      found = change(number + around[side]);
    }
    for (let side = 0; side < 8; side++) if (tried & (1 << side)) isSettled[number + around[side]] = 0;
    return found;
  }

  /** It leaves the cell settled, so that the next choice of its caller keeps it as it is. */
  function change(cell: number): readonly number[] | undefined {
    const by = mine[cell] ? -1 : 1;
    tries++;
    isSettled[cell] = 1;
    changed.push(cell);
    shift(cell, by);
    const found = mend();
    shift(cell, -by);
    changed.pop();
    return found;
  }

  /** Whether changing these cells, all unknown, would break no number. */
  function stillHolds(cells: readonly number[]): boolean {
    for (const cell of cells) if (state[cell] !== UNSEEN) return false;
    let holds = true;
    for (const cell of cells) shift(cell, mine[cell] ? -1 : 1);
    for (const cell of cells) {
      for (let side = 0; side < 8; side++) {
        const number = cell + around[side];
        if (state[number] === OPEN && excess[number] !== 0) holds = false;
        excess[number] = 0;
      }
    }
    return holds;
  }

  return (cell) => {
    play.work++;
    const witness = witnesses.get(cell);
    if (witness && stillHolds(witness)) return witness;
    tries = 0;
    const found = change(cell);
    isSettled[cell] = 0;
    play.work += tries;
    if (found) for (const each of found) witnesses.set(each, found);
    return found ?? (tries < MOST_TRIES ? 'certain' : 'tooHard');
  };
}

type Step = {
  /** How many cells were known before it, and after. */
  readonly from: number;
  readonly to: number;
  /** Whether the mine counter would have decided nothing more. */
  readonly isWhole: boolean;
};

export class DeepPlay extends Playthrough {
  readonly search: (cell: number) => Found;
  private readonly steps: Step[] = [];
  private readonly seenIn: Int32Array;
  /** Each known cell's place in the trail. */
  private readonly learntAt: Int32Array;
  private round = 0;

  constructor(size: Size) {
    super(size);
    this.search = createSearch(this);
    this.seenIn = new Int32Array(this.state.length);
    this.learntAt = new Int32Array(this.state.length);
  }

  override learn(cell: number, firstClue: number, secondClue: number): void {
    this.learntAt[cell] = this.trail.length;
    super.learn(cell, firstClue, secondClue);
  }

  /** The deep steps that any exact solver takes. One that decides more at a step may be spared those after it. */
  get depth(): number {
    return this.steps.findIndex(({ isWhole }) => !isWhole) + 1 || this.steps.length;
  }

  get safeLeft(): number {
    return this.unknown[0].size;
  }

  /** The unknown cells beside a number: the safe ones, then the mines. */
  frontier(): number[] {
    const { trail, around, state, mine, unknownAround, seenIn } = this;
    const round = ++this.round;
    const found: number[][] = [[], []];
    this.work += trail.length >> 4;
    for (const number of trail) {
      if (unknownAround[number] === 0 || state[number] !== OPEN) continue;
      for (let side = 0; side < 8; side++) {
        const cell = number + around[side];
        if (state[cell] !== UNSEEN || seenIn[cell] === round) continue;
        seenIn[cell] = round;
        found[mine[cell]].push(cell);
      }
    }
    return found[0].concat(found[1]);
  }

  /** The cells that the last deep step led to first. */
  breach(most: number): number[] {
    const last = this.steps[this.depth - 1];
    return last ? this.trail.slice(last.from, last.to + most) : [];
  }

  /** Back to the first cell alone. */
  restart(): void {
    this.steps.length = 0;
    this.rewind(1);
  }

  /** Plays until the board is finished, or the numbers prove no cell safe. */
  playOn(): void {
    do this.deduce();
    while (this.safeLeft > 0 && this.takeStep());
  }

  /** Whether, with a mine put in or taken out of this unknown cell, one or two numbers still decide nothing, but more do. */
  deepensWith(cell: number): boolean {
    const known = this.trail.length;
    this.flip(cell);
    this.deduce(known);
    const isStuck = this.trail.length === known;
    this.rewind(known);
    const deepens = isStuck && this.provesSafeNear(cell);
    this.flip(cell);
    return deepens;
  }

  /** Moves a mine from one of two cells to the other, and plays again all that this could change. */
  swap(one: number, other: number): void {
    const kept = Math.min(this.unaffectedBy(one), this.unaffectedBy(other));
    while (this.steps.length > 0 && this.steps[this.steps.length - 1].from >= kept) this.steps.pop();
    this.rewind(kept);
    this.flip(one);
    this.flip(other);
    this.playOn();
  }

  /** Whether a change to this cell leaves the first `depth` steps as they are: no number showed it before them. */
  spares(cell: number, depth: number): boolean {
    return depth === 0 || this.firstSeen(cell) >= this.steps[depth - 1].from;
  }

  /** How many cells were known when the first number beside this one opened. */
  private firstSeen(cell: number): number {
    const { trail, around, state, learntAt } = this;
    let first = trail.length;
    for (let side = 0; side < 8; side++)
      if (state[cell + around[side]] === OPEN) first = Math.min(first, learntAt[cell + around[side]]);
    return first;
  }

  /** How much of the play stands whatever this cell holds. One or two numbers never lean on an unknown cell. */
  private unaffectedBy(cell: number): number {
    const { trail, state } = this;
    const firstSeen = this.firstSeen(cell);
    const step = this.steps.find(({ to }) => to > firstSeen)?.from ?? trail.length;
    return state[cell] === UNSEEN ? step : Math.min(step, firstSeen);
  }

  private provesSafeNear(centre: number): boolean {
    const round = ++this.round;
    for (let down = -2; down <= 2; down++) {
      for (let across = -2; across <= 2; across++) {
        const cell = centre + down * this.stride + across;
        if (this.state[cell] !== UNSEEN || this.mine[cell] || this.seenIn[cell] === round) continue;
        const found = this.search(cell);
        if (found === 'certain') return true;
        if (found !== 'tooHard') for (const each of found) this.seenIn[each] = round;
      }
    }
    return false;
  }

  /** Learns all that the numbers decide together, if that includes a safe cell. */
  private takeStep(): boolean {
    const { mine, seenIn } = this;
    const frontier = this.frontier();
    const [farSafe, farMines] = this.unknown.map(
      ({ size }, isMine) => size - frontier.filter((cell) => mine[cell] === isMine).length,
    );
    const round = ++this.round;
    const certain: number[] = [];
    const [provesFarSafe, provesFarMines] = [farSafe > 0, farMines > 0];
    let isWhole = provesFarSafe === provesFarMines;
    for (const cell of frontier) {
      // The safe cells come first.
      if (mine[cell] && certain.length === 0) break;
      if (seenIn[cell] === round) continue;
      const found = this.search(cell);
      if (found === 'certain') certain.push(cell);
      else if (found === 'tooHard') isWhole = false;
      else {
        // That other layout has the same count if the cells far from every number can make up the difference.
        const added = found.reduce((total, each) => total + (mine[each] ? -1 : 1), 0);
        isWhole &&= added <= farMines && -added <= farSafe;
        for (const each of found) seenIn[each] = round;
      }
    }
    if (certain.length === 0) return false;
    this.steps.push({ from: this.trail.length, to: this.trail.length + certain.length, isWhole });
    for (const cell of certain) this.learn(cell, 0, 0);
    return true;
  }
}
