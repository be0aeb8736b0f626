import { range } from '../../../core/lists.js';
import type { Code, Config } from '../engine/rules.js';
import { ANSWERS, type Packed, answer, unpack } from './packed.js';
import { allCodes } from './remaining.js';
import { canonical } from './symmetry.js';

/** A guess, and the guesses that perfect play takes from it on, added up over every secret left. */
type Plan = { guess: Code; total: number };

/**
 * Finds the plan with the least total among those that always win `within` so many guesses.
 * There is none when that cannot be done, or when the steps run out.
 */
type Search = (within: number) => Plan | undefined;

/** Inside the search, secrets and guesses are indexes. Guess `n` is secret `n`; the other guesses follow. */
type Secrets = readonly number[];
/** What is known of a position: its exact total when there is a guess, else a lower bound. */
type Bound = { guess?: number; total: number };

/** A total that stands for "cannot be done". It is a small integer, which is faster than Infinity. */
const NEVER = 1_000_000;
/** A step is one answer looked up. Rating a guess, following it, and finding its mirror images cost more. */
const STEPS = { rate: 6, follow: 1000, symmetry: 4000 };
/** With fewer secrets than this, searching a guess twice is cheaper than noticing the symmetry. */
const SYMMETRY_FROM = 40;

/** For each size of position up to `size`, its total if every guess could win and had `branches` other answers. */
function idealTotals(size: number, branches: number, within: number): number[] {
  const totals = [0];
  for (let depth = 1, space = 1; totals.length <= size; depth++, space *= branches) {
    for (let used = 0; used < space && totals.length <= size; used++) {
      totals.push(depth > within ? NEVER : totals[totals.length - 1] + depth);
    }
  }
  return totals;
}

/** Writes a guess's answers to the codes from `start` on, and returns a hash of them. */
function tabulate(guess: Packed, codes: readonly Packed[], table: Uint8Array, start: number): number {
  let hash = 0;
  for (let secret = 0; secret < codes.length; secret++) {
    table[start + secret] = answer(guess, codes[secret]);
    hash = (Math.imul(hash, 83) + table[start + secret]) & 0x3fffffff;
  }
  return hash;
}

/** The guesses that answer the codes differently from each other, the codes first, and their answers. */
function distinctGuesses(config: Config, codes: readonly Packed[]): { guesses: Packed[]; table: Uint8Array } {
  const size = codes.length;
  const table = new Uint8Array((size + allCodes(config).length) * size);
  const starts = new Map<number, number>();
  const guesses: Packed[] = [];
  for (const guess of codes.concat(allCodes(config))) {
    const start = guesses.length * size;
    const hash = tabulate(guess, codes, table, start);
    const twin = starts.get(hash);
    if (twin !== undefined && codes.every((_, secret) => table[twin + secret] === table[start + secret]))
      continue;
    starts.set(hash, start);
    guesses.push(guess);
  }
  return { guesses, table };
}

/** Branch and bound over the `codes` that the `played` guesses have left. Calls share the steps. */
export function createSearch(
  config: Config,
  played: readonly Code[],
  codes: readonly Packed[],
  steps: number,
): Search {
  const { guesses, table } = distinctGuesses(config, codes);
  const width = codes.length;
  const known = new Map<string, Bound>();
  const sizes = new Int32Array(ANSWERS);
  const answers = new Int32Array(ANSWERS);
  /** The most answers, other than a win, that any guess rated since it was last reset could get. */
  let widest = 0;

  /** A lower bound of the total after this guess; `NEVER` when the guess tells nothing. */
  function rate(guess: number, secrets: Secrets, ideal: readonly number[]): number {
    steps -= secrets.length + STEPS.rate;
    const start = guess * width;
    let parts = 0;
    for (let index = 0; index < secrets.length; index++) {
      if (secrets[index] === guess) continue;
      const key = table[start + secrets[index]];
      answers[parts] = key;
      // Adds 1 for an answer's first secret, without a branch to mispredict.
      parts += (sizes[key]++ - 1) >>> 31;
    }
    let total = sizes[answers[0]] === secrets.length ? NEVER : secrets.length;
    for (let part = 0; part < parts; part++) {
      total += ideal[sizes[answers[part]]];
      sizes[answers[part]] = 0;
    }
    if (parts > widest) widest = parts;
    return total;
  }

  /** The secrets that give each answer but a win, the largest part first, since it cuts the search soonest. */
  function split(guess: number, secrets: Secrets): Secrets[] {
    steps -= STEPS.follow;
    const parts: number[][] = [];
    for (const secret of secrets)
      if (secret !== guess) (parts[table[guess * width + secret]] ??= []).push(secret);
    return parts.filter(Boolean).sort((one, other) => other.length - one.length);
  }

  /** The exact total if it is under `limit`; otherwise, maybe only a bound that is not. */
  function solve(secrets: Secrets, within: number, branches: number, limit: number): Bound {
    const size = secrets.length;
    if (within < Math.min(size, 2)) return { total: NEVER };
    if (size <= 2) return { guess: secrets[0], total: 2 * size - 1 };

    // Most small positions end here: one of the secrets tells the others apart, or all but two of them.
    const ideal = idealTotals(size, branches, within - 1);
    if (size <= branches + 2) {
      const totals = secrets.map((guess) => rate(guess, secrets, ideal));
      const total = Math.min(...totals);
      if (total <= 2 * size) return { guess: secrets[totals.indexOf(total)], total };
      if (limit <= 2 * size) return { total: 2 * size };
    }

    const key = `${within} ${secrets.join()}`;
    let bound = known.get(key);
    if (!bound || (bound.guess === undefined && bound.total < limit)) {
      bound = tryGuesses(secrets, within, ideal, limit);
      known.set(key, bound);
    }
    return bound;
  }

  /** Each guess rated under `limit` as rating × guesses + guess, in order; or just one that cannot be beaten. */
  function shortlist(secrets: Secrets, ideal: readonly number[], limit: number): Int32Array {
    const options: number[] = [];
    for (let guess = 0; guess < guesses.length; guess++) {
      const total = rate(guess, secrets, ideal);
      if (total <= 2 * secrets.length) return Int32Array.of(total * guesses.length + guess);
      if (total < limit) options.push(total * guesses.length + guess);
    }
    return Int32Array.from(options).sort();
  }

  function tryGuesses(secrets: Secrets, within: number, ideal: readonly number[], limit: number): Bound {
    widest = 0;
    const options = shortlist(secrets, ideal, limit);
    // No guess splits a part of these secrets in more ways than the best one splits them all.
    const branches = widest;
    const least = idealTotals(secrets.length, branches, within - 1);

    let best: Bound = { total: limit };
    const tried = new Set<string>();
    for (const option of options) {
      if (option >= best.total * guesses.length || steps < 0) break;
      const guess = option % guesses.length;
      let total = rate(guess, secrets, least);
      if (total >= best.total) continue;
      if (secrets.length === width && width >= SYMMETRY_FROM && played.length < 2) {
        steps -= STEPS.symmetry;
        const { text } = canonical([...played, unpack(guesses[guess], config)], config.pegs);
        if (tried.has(text)) continue;
        tried.add(text);
      }
      for (const part of split(guess, secrets)) {
        total -= least[part.length];
        total += solve(part, within - 1, branches, best.total - total).total;
        if (total >= best.total) break;
      }
      if (total < best.total) best = { guess, total };
    }
    return best;
  }

  // Blacks and whites come in this many ways, leaving out the win and "all black but one white".
  const branches = ((config.pegs + 1) * (config.pegs + 2)) / 2 - 2;
  return (within) => {
    const { guess, total } = solve(range(width), within, branches, NEVER / 2);
    return guess === undefined || steps < 0 ? undefined : { guess: unpack(guesses[guess], config), total };
  };
}
