import { range } from '../../../core/lists.js';
import { type Config, DIGITS } from '../engine/rules.js';
import { type Packed, pack } from './packed.js';

/** Ways to write `total` as a sum of falling numbers, none over `most`. */
function partitions(total: number, most: number): number[][] {
  if (total === 0) return [[]];
  return range(Math.min(total, most)).flatMap((less) =>
    partitions(total - less - 1, less + 1).map((rest) => [less + 1, ...rest]),
  );
}

/** Before any marks, guesses differ only in how they repeat colours: 1234, 1123, 1122, 1112, 1111. */
export function openings({ pegs, colors, repeats }: Config): Packed[] {
  return partitions(pegs, repeats ? pegs : 1)
    .filter((runs) => runs.length <= colors)
    .map((runs) => pack(runs.map((run, color) => DIGITS[color].repeat(run)).join('')));
}
