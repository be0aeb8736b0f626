/**
 * Exact deduction for a dealer, which knows the mines. A cell is undecided just when some other layout differs
 * there and shows the same numbers, so it looks for one: it changes the cell, then mends each number that this
 * breaks by changing one of its other cells, and so on until none is broken or no way is left.
 */
import { OPEN, type Playthrough, UNSEEN } from '../no-guess/playthrough.js';

/** Changes that one search may try. Past them it proves nothing either way. */
const MOST_TRIES = 120;

/** The cells in which another layout differs, or why there is none to give. */
export type Found = readonly number[] | 'certain' | 'tooHard';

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
