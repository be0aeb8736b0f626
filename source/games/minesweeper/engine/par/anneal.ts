/**
 * The search for the best set of numbers to chord. The order of play does not matter: a set costs its chords, the
 * mines that touch them, the lone numbers that none of them opens, and one reveal for each group. A group is chords
 * and openings that lead to each other; an opening that no chord borders is a group by itself.
 */
import { createRandom } from '../../../../core/random.js';
import type { Chart } from './chart.js';

/** Steps are counted, never timed, so that a board has one par on every machine. */
const SWEEPS = 250;

/** The chance of taking a step that costs one click more, at first and at last. It is squared for two. */
const HOT = 0.04;
const COLD = 0.002;

/** For each cell and then each opening, the numbers and the openings that it leads to once it is played. */
export function linksOf({ numbers, around, openings, openingsAt, chordable }: Chart): number[][] {
  const links = [...numbers, ...openings].map((): number[] => []);
  for (const cell of chordable) {
    links[cell].push(...around[cell].filter((each) => numbers[each] > 0));
    for (const opening of openingsAt[cell]) {
      links[cell].push(numbers.length + opening);
      links[numbers.length + opening].push(cell);
    }
  }
  return links;
}

/** Lists end to end in one array, which is read several times faster. List `n` runs from `starts[n]` to the next. */
type Packed = { readonly starts: Int32Array; readonly items: Int32Array };

function pack(lists: readonly (readonly number[])[]): Packed {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (starts[index + 1] = starts[index] + list.length));
  return { starts, items: Int32Array.from(lists.flat()) };
}

/** A set of chords, with what it takes to price one number in or out. */
class Chords {
  /** By cell, and then 1 for each opening. */
  readonly isIn: Uint8Array;
  /** For each number, how many of its links are in. */
  private readonly degree: Int8Array;
  /** For each number, the flags less the lone numbers that are its alone if it is in, or would be if it came in. */
  private readonly burden: Int8Array;
  /** For each mine and each lone number, the chords that touch it. */
  private readonly touches: Int8Array;
  private readonly weights: Int8Array;
  private readonly touched: Packed;
  private readonly touching: Packed;
  private readonly links: Packed;
  private readonly seen: Int32Array;
  private readonly queue: Int32Array;
  private search = 0;

  constructor(chart: Chart) {
    const { numbers, minesAround, loneAround, openingsAt, chordable } = chart;
    const links = linksOf(chart);
    const touched = numbers.map((_, cell) => [...minesAround[cell], ...loneAround[cell]]);
    const touching = numbers.map((): number[] => []);
    for (const cell of chordable) for (const each of touched[cell]) touching[each].push(cell);
    this.isIn = new Uint8Array(links.length).fill(1, numbers.length);
    this.degree = new Int8Array(links.length);
    this.degree.set(openingsAt.map(({ length }) => length));
    this.burden = Int8Array.from(numbers, (_, cell) => minesAround[cell].length - loneAround[cell].length);
    this.touches = new Int8Array(numbers.length);
    this.weights = Int8Array.from(numbers, (number) => (number < 0 ? 1 : -1));
    [this.touched, this.touching, this.links] = [touched, touching, links].map(pack);
    this.seen = new Int32Array(links.length);
    this.queue = new Int32Array(links.length);
  }

  /** What toggling a number adds to the cost, or anything above `most` if it is more than that. */
  price(cell: number, most: number): number {
    const degree = this.degree[cell];
    // Coming in, it costs its chord, its burden and a group of its own, less the groups that it joins.
    const alone = this.burden[cell] + 2;
    if (this.isIn[cell]) {
      const least = Math.min(degree, 1) - alone;
      return least > most || degree < 2 ? least : this.groupsAround(cell) - alone;
    }
    const least = alone - degree;
    return least > most || degree < 2 ? least : alone - this.groupsAround(cell);
  }

  toggle(cell: number): void {
    const { isIn, touches, burden, touched, touching, links, degree } = this;
    const change = isIn[cell] ? -1 : 1;
    isIn[cell] += change;
    for (let at = links.starts[cell]; at < links.starts[cell + 1]; at++) degree[links.items[at]] += change;
    for (let at = touched.starts[cell]; at < touched.starts[cell + 1]; at++) {
      const each = touched.items[at];
      const others = touches[each] - (change < 0 ? 1 : 0);
      touches[each] += change;
      if (others > 1) continue;
      for (let next = touching.starts[each]; next < touching.starts[each + 1]; next++) {
        const other = touching.items[next];
        if (other !== cell && isIn[other] === others) burden[other] -= change * this.weights[each];
      }
    }
  }

  /** How many groups a number's links fall into without it. The walk ends as soon as it has met them all. */
  private groupsAround(cell: number): number {
    const { isIn, seen, queue } = this;
    const { starts, items } = this.links;
    const wanted = (this.search += 2);
    const met = wanted + 1;
    for (let at = starts[cell]; at < starts[cell + 1]; at++) seen[items[at]] = wanted;
    seen[cell] = met;
    let groups = 0;
    for (let at = starts[cell], left = this.degree[cell]; left > 0; at++) {
      const first = items[at];
      if (!isIn[first] || seen[first] === met) continue;
      groups++;
      left--;
      seen[first] = met;
      queue[0] = first;
      for (let head = 0, tail = 1; head < tail && left > 0; head++) {
        const node = queue[head];
        for (let next = starts[node]; next < starts[node + 1]; next++) {
          const other = items[next];
          if (!isIn[other] || seen[other] === met) continue;
          if (seen[other] === wanted) left--;
          seen[other] = met;
          queue[tail++] = other;
        }
      }
    }
    return groups;
  }
}

/** The cheapest set met on a walk from `first`, as a 1 for each of its cells and for each opening after them. */
export function annealChords(chart: Chart, first: readonly number[]): Uint8Array {
  const chords = new Chords(chart);
  for (const cell of first) chords.toggle(cell);
  const best = chords.isIn.slice();
  const cells = Int32Array.from(chart.chordable);
  // A xorshift in place, since the shared generator would take longer than all the rest.
  let noise = 1 + createRandom(`${chart.size.width} ${chart.numbers.join('')}`).below(2 ** 31 - 1);
  let overBest = 0;

  function sweep(chance: number): void {
    let bits = noise;
    for (let index = 0; index < cells.length; index++) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      const drawn = (bits >>> 8) / 2 ** 24;
      // A step that costs nothing is taken only half the time, or sweeps in one order would go round in circles.
      const most = drawn >= 0.5 ? -1 : drawn >= chance ? 0 : drawn >= chance * chance ? 1 : 2;
      const price = chords.price(cells[index], most);
      if (price > most) continue;
      chords.toggle(cells[index]);
      overBest += price;
      if (overBest >= 0) continue;
      overBest = 0;
      best.set(chords.isIn);
    }
    noise = bits;
  }

  for (let done = 0; done < SWEEPS; done++) sweep(HOT + ((COLD - HOT) * done) / SWEEPS);
  return best;
}
