import { ANSWERS, type Packed, answer } from './packed.js';

/** Costs are in thousandths of a guess, so that ties fall alike on every machine. */
const ONE_GUESS = 1000;

/** Scratch space, left at zero: how many codes give each answer. */
const sizes = new Int32Array(ANSWERS);
// eslint-disable-next-line no-restricted-syntax -- It only saves work, and changes no answer.
let crowding = new Int32Array(0);

/**
 * By the number of secrets that already give an answer, about how many more guesses it costs that another
 * does too. The second costs exactly one; from there on the cost grows like the depth of a tree.
 */
function crowdingUpTo(size: number): Int32Array {
  if (crowding.length < size) {
    crowding = Int32Array.from({ length: size }, (_, others) =>
      others === 0 ? 0 : Math.round(ONE_GUESS * (1 + 0.5 * Math.log((others + 7) / 8))),
    );
  }
  return crowding;
}

/** The cost of a guess's answers to the codes, or some figure from `limit` up once it gets that far. */
function costOf(guess: Packed, codes: readonly Packed[], costs: Int32Array, limit: number): number {
  let cost = 0;
  for (let index = 0; index < codes.length && cost < limit; index++)
    cost += costs[sizes[answer(guess, codes[index])]++];
  sizes.fill(0);
  return cost;
}

/** Looks one move ahead, and picks the guess whose answers seem to leave the fewest guesses to make. */
export function bestByEstimate(
  codes: readonly Packed[],
  possible: readonly Packed[],
  others: readonly Packed[] = [],
): Packed {
  const costs = crowdingUpTo(codes.length);
  let best = possible[0];
  let least = costOf(best, codes, costs, Number.MAX_SAFE_INTEGER);

  function consider(guesses: readonly Packed[], handicap: number): void {
    for (let index = 0; index < guesses.length && least > handicap; index++) {
      const cost = handicap + costOf(guesses[index], codes, costs, least - handicap);
      if (cost < least) [best, least] = [guesses[index], cost];
    }
  }

  consider(possible, 0);
  // A guess that cannot be the secret starts one guess behind.
  consider(others, ONE_GUESS);
  return best;
}

/** How many of the ordered pairs of different codes answer a guess alike. */
export function pairsAlike(guess: Packed, codes: readonly Packed[]): number {
  for (const code of codes) sizes[answer(guess, code)]++;
  const pairs = sizes.reduce((total, size) => total + size * (size - 1), 0);
  sizes.fill(0);
  return pairs;
}
