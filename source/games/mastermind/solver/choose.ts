import { range } from '../../../core/lists.js';
import { type Code, type Config, DIGITS, type Row, countCodes } from '../engine/rules.js';
import { BOOK_WORST, bookGuess, hasBook, testedOpening } from './book.js';
import { bestByEstimate } from './estimate.js';
import { type Packed, pack, unpack } from './packed.js';
import { type Remaining, allCodes, isListable } from './remaining.js';
import { createSearch } from './search.js';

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

/**
 * `optimal`: proved to need the fewest guesses on average (at 4 × 6, among the plans that win by the fifth
 * guess, if any does). Otherwise the guess is the best found by looking one move ahead.
 */
export type Choice = { guess: Code; optimal: boolean };

/** The exact search is tried up to these sizes, and given up after these steps. */
const SEARCH = { codes: 1300, remaining: 50, steps: 300_000 };
/** Markings for one estimate: among listed codes, and in a configuration too large to list. */
const LISTED_STEPS = 20_000_000;
const UNLISTED_STEPS = 1_000_000;
/** Guesses tried in a position, times the configuration's codes: this bounds playing every secret. */
const BREADTH = 200_000_000;

function provenGuess(config: Config, rows: readonly Row[], codes: readonly Packed[]): Code | undefined {
  const booked = hasBook(config) ? bookGuess(rows) : undefined;
  if (booked) return booked;
  if (countCodes(config) > SEARCH.codes || config.pegs > 5 || codes.length > SEARCH.remaining)
    return undefined;
  const played = rows.map((row) => row.guess);
  const search = createSearch(config, played, codes, SEARCH.steps);
  const safe = hasBook(config) && config.tries > BOOK_WORST ? search(BOOK_WORST - rows.length) : undefined;
  return (safe ?? search(config.tries - rows.length))?.guess;
}

function estimatedGuess(config: Config, rows: readonly Row[], codes: readonly Packed[]): Packed {
  if (rows.length === 0) {
    const tested = testedOpening(config);
    return tested ? pack(tested) : bestByEstimate(codes, openings(config));
  }
  if (!isListable(config)) return bestByEstimate(codes, codes.slice(0, UNLISTED_STEPS / codes.length));
  const breadth = Math.min(LISTED_STEPS / codes.length, BREADTH / countCodes(config));
  const possible = codes.slice(0, breadth / 2);
  // On the last try, only a guess that may be the secret is of any use.
  if (rows.length + 1 >= config.tries) return bestByEstimate(codes, possible);
  return bestByEstimate(codes, possible, allCodes(config).slice(0, breadth));
}

/** The next guess, when at least one secret remains. It depends on the configuration and the rows alone. */
export function chooseGuess(config: Config, rows: readonly Row[], { count, codes }: Remaining): Choice {
  if (count <= 2) return { guess: unpack(codes[0], config), optimal: true };
  const proven = provenGuess(config, rows, codes);
  if (proven) return { guess: proven, optimal: true };
  return { guess: unpack(estimatedGuess(config, rows, codes), config), optimal: false };
}
