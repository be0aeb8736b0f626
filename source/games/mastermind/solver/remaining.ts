import { createRandom } from '../../../core/random.js';
import { type Config, type Row, countCodes } from '../engine/rules.js';
import { type Packed, answer, answerOf, common, differences, fillings, pack, scrambled } from './packed.js';

/*
 * Counts the secrets that fit some rows without listing them, by meeting in the middle. Black marks add up
 * over the two halves of a code, and black plus white depends on its colour counts alone. So halves with the
 * same blacks and the same counts form a group, and two groups fit, or fail, as a whole. A side has at most
 * 10,000 halves and 715 colour counts, so no history takes more than about seven million pairs.
 */

type Group = { low: number; high: number; halves: Packed[] };
type Clue = { guess: Packed; black: number; total: number };

/** The groups of one side, by the blacks that the first half has, or needs to have, in each row. */
function groupHalves(config: Config, clues: readonly Clue[], side: 'first' | 'second'): Map<string, Group[]> {
  const middle = config.pegs >> 1;
  const [start, end] = side === 'first' ? [0, middle] : [middle, config.pegs];
  const mask = ((1 << (4 * (end - start))) - 1) << (4 * start);
  const groups = new Map<string, Map<number, Group>>();
  halves: for (const half of fillings(config, start, end)) {
    const { pegs, low, high } = half;
    let key = '';
    for (const { guess, black, total } of clues) {
      const own = end - start - differences((guess.pegs ^ pegs) & mask);
      if (own > black || common(guess, low, high) > total) continue halves;
      key += side === 'first' ? own : black - own;
    }
    let byCounts = groups.get(key);
    if (!byCounts) groups.set(key, (byCounts = new Map()));
    // A half has at most four of a colour, so both sets of counts fit in one number.
    const counts = low | (high << 3);
    const group = byCounts.get(counts);
    if (group) group.halves.push(half);
    else byCounts.set(counts, { low, high, halves: [half] });
  }
  return new Map([...groups].map(([key, byCounts]) => [key, [...byCounts.values()]]));
}

function fits(clues: readonly Clue[], low: number, high: number): boolean {
  for (const { guess, total } of clues) if (common(guess, low, high) !== total) return false;
  return true;
}

/** Returns a walk, which can be repeated, over the pairs of groups whose halves join into fitting secrets. */
function pairs(
  config: Config,
  rows: readonly Row[],
): (visit: (one: Packed[], other: Packed[]) => void) => void {
  const clues = rows.map(({ guess, marks: { black, white } }) => ({
    guess: pack(guess),
    black,
    total: black + white,
  }));
  const firsts = groupHalves(config, clues, 'first');
  const seconds = groupHalves(config, clues, 'second');
  return (visit) => {
    for (const [key, groups] of firsts) {
      const partners = seconds.get(key) ?? [];
      for (const one of groups) {
        for (const other of partners) {
          if (!config.repeats && (one.low & other.low || one.high & other.high)) continue;
          if (fits(clues, one.low + other.low, one.high + other.high)) visit(one.halves, other.halves);
        }
      }
    }
  };
}

/** The exact count of fitting secrets, and all of them, or an even sample when there are more than `most`. */
export function survey(
  config: Config,
  rows: readonly Row[],
  most: number,
): { count: number; codes: Packed[] } {
  const walk = pairs(config, rows);
  let count = 0;
  walk((one, other) => (count += one.length * other.length));

  const size = Math.min(count, most);
  const codes: Packed[] = [];
  if (size === 0) return { count, codes };

  // The secrets are cut into `size` runs, and one is drawn from each.
  const random = createRandom('mastermind/survey');
  const edge = (run: number): number => Math.floor((run * count) / size);
  const draw = (run: number): number =>
    run < size ? edge(run) + random.below(edge(run + 1) - edge(run)) : count;
  let wanted = draw(0);
  let passed = 0;
  walk((one, other) => {
    const end = passed + one.length * other.length;
    for (; wanted < end; wanted = draw(codes.length)) {
      const first = one[(wanted - passed) % one.length];
      const second = other[Math.floor((wanted - passed) / one.length)];
      codes.push({
        pegs: first.pegs | second.pegs,
        low: first.low + second.low,
        high: first.high + second.high,
      });
    }
    passed = end;
  });
  return { count, codes };
}

/** The secrets that fit the rows so far. `count` is exact; `codes` is a sample when it is shorter. */
export type Remaining = { count: number; codes: readonly Packed[] };

const MOST_LISTED = 100_000;
const SAMPLE_SIZE = 2000;

// eslint-disable-next-line no-restricted-syntax -- It only saves work, and changes no answer.
let listed: { key: string; codes: readonly Packed[] } | undefined;

/** Whether the configuration has few enough codes to keep them all in a list. */
export function isListable(config: Config): boolean {
  return countCodes(config) <= MOST_LISTED;
}

/** Every code of a listable configuration. The last list is kept. */
export function allCodes(config: Config): readonly Packed[] {
  const key = `${config.pegs} ${config.colors} ${config.repeats}`;
  if (listed?.key !== key) listed = { key, codes: scrambled(fillings(config, 0, config.pegs)) };
  return listed.codes;
}

function keepFitting(codes: readonly Packed[], row: Row): readonly Packed[] {
  const guess = pack(row.guess);
  const wanted = answerOf(row);
  return codes.filter((code) => answer(guess, code) === wanted);
}

/** `before`, what remained one row earlier, saves work and never changes the result. */
export function findRemaining(config: Config, rows: readonly Row[], before?: Remaining): Remaining {
  let codes: readonly Packed[];
  if (before && before.count === before.codes.length)
    codes = keepFitting(before.codes, rows[rows.length - 1]);
  else if (isListable(config)) codes = rows.reduce(keepFitting, allCodes(config));
  else {
    const found = survey(config, rows, SAMPLE_SIZE);
    return { count: found.count, codes: scrambled(found.codes) };
  }
  return { count: codes.length, codes };
}
