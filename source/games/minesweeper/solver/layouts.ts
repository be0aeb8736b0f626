/** Lists layouts one by one. Callers check first that they are few. */
import { type Part, cellsOf } from './part.js';

/** A set of cells is two words of bits. */
export const MAX_LISTED_CELLS = 64;

/** `words` has two numbers a layout: a bit for each mine among the first 32 `cells`, and among the others. */
export type Layouts = { readonly cells: readonly number[]; readonly words: readonly number[] };

export const lowBit = (index: number): number => (index < 32 ? 1 << index : 0);
export const highBit = (index: number): number => (index < 32 ? 0 : 1 << (index - 32));

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many mines the layout at an index of `words` has on a set of cells. */
export function minesOn(words: ArrayLike<number>, at: number, low: number, high: number): number {
  return countBits(words[at] & low) + (high === 0 ? 0 : countBits(words[at + 1] & high));
}

/** The two words for those of the `chosen` cells that are listed. */
export function wordsOf({ cells }: Layouts, chosen: readonly number[]): [low: number, high: number] {
  let low = 0;
  let high = 0;
  for (const cell of chosen) {
    const index = cells.indexOf(cell);
    if (index < 0) continue;
    low |= lowBit(index);
    high |= highBit(index);
  }
  return [low, high];
}

/** The layouts with exactly `total` mines on the part and the `outside` cells together. */
export function listLayouts(part: Part, outside: readonly number[], total: number): Layouts {
  const { boxes, edges, layers, least, most, firstEnd } = part.graph;
  const cells = [...cellsOf(part), ...outside];
  const words: number[] = [];
  const starts = [0];
  for (const box of boxes) starts.push(starts[starts.length - 1] + box.cells.length);
  const reaches = (state: number, mines: number): boolean =>
    mines >= least[state] && mines <= most[state] && part.ways[part.offsets[state] + mines] > 0;

  /** Adds `mines` to each layout from the one at `first` on, in every way that the cells `from` to `to` allow. */
  const spread = (first: number, from: number, to: number, mines: number): void => {
    if (mines === 0) return;
    const bare = words.splice(first);
    const place = (next: number, left: number, low: number, high: number): void => {
      if (left === 0)
        for (let at = 0; at < bare.length; at += 2) words.push(bare[at] | low, bare[at + 1] | high);
      else
        for (; next <= to - left; next++) place(next + 1, left - 1, low | lowBit(next), high | highBit(next));
    };
    place(from, mines, 0, 0);
  };
  /** Lists the ways to a state through the boxes before it. Backwards, every path that is begun can be finished. */
  const listUpTo = (box: number, state: number, mines: number): void => {
    if (box < 0) return void words.push(0, 0);
    for (let edge = layers[box]; edge < layers[box + 1]; edge += 3) {
      const own = edges[edge + 2];
      if (edges[edge + 1] !== state || !reaches(edges[edge], mines - own)) continue;
      const first = words.length;
      listUpTo(box - 1, edges[edge], mines - own);
      spread(first, starts[box], starts[box + 1], own);
    }
  };

  for (let mines = 0; mines <= Math.min(total, outside.length); mines++) {
    if (!reaches(firstEnd, total - mines)) continue;
    const first = words.length;
    listUpTo(boxes.length - 1, firstEnd, total - mines);
    spread(first, starts[boxes.length], cells.length, mines);
  }
  return { cells, words };
}
