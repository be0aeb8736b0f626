import { sum } from '../../../core/lists.js';
import { type Row, type Rules, WORD_LENGTH, brokenHint, hintsOf, markGuess } from '../engine/rules.js';
import { LETTER_CODES, PATTERNS, type Packed, SOLVED, pack, patternOf, split } from './patterns.js';

/** How many guess and candidate pairs one ranking may mark. */
const MARKING_BUDGET = 30_000;

/**
 * Hundredths of a guess that it takes, in all, to find each of `size` candidates. At best one is guessed at
 * once and the others next; larger groups grow with the logarithm.
 */
function effort(size: number): number {
  if (size === 0) return 0;
  return Math.round(100 * (2 * size - 1 + 0.2 * size * Math.log(Math.max(1, size / 2))));
}

/** The `count` guesses whose letters, and letters in place, come nearest to halving the candidates. */
function shortlist(pool: readonly Packed[], candidates: readonly Packed[], count: number): readonly Packed[] {
  if (pool.length <= count) return pool;
  const anywhere = new Int32Array(LETTER_CODES);
  const inPlace = new Int32Array(WORD_LENGTH * LETTER_CODES);
  for (const { letters } of candidates) {
    for (let place = 0, seen = 0; place < WORD_LENGTH; place++) {
      const letter = (letters >> (5 * place)) & 31;
      inPlace[place * LETTER_CODES + letter]++;
      if (((seen >> letter) & 1) === 0) anywhere[letter]++;
      seen |= 1 << letter;
    }
  }
  const separated = (have: number): number => have * (candidates.length - have);
  // Merit and index share one number, so that a typed array sorts them without a comparator.
  const keys = new Float64Array(pool.length);
  pool.forEach(({ letters }, index) => {
    let merit = 0;
    for (let place = 0, seen = 0; place < WORD_LENGTH; place++) {
      const letter = (letters >> (5 * place)) & 31;
      merit += separated(inPlace[place * LETTER_CODES + letter]);
      if (((seen >> letter) & 1) === 0) merit += separated(anywhere[letter]);
      seen |= 1 << letter;
    }
    keys[index] = merit * pool.length + index;
  });
  return Array.from(keys.sort().subarray(-count).reverse(), (key) => pool[key % pool.length]);
}

function effortAfter(
  classic: boolean,
  candidates: readonly Packed[],
  guess: Packed,
  sizes: Int32Array,
  efforts: Int32Array,
): number {
  // A longer word has too many patterns to keep a count for each.
  if (guess.text.length !== WORD_LENGTH)
    return sum(
      [...split(classic, candidates, guess)].map(([key, { length }]) =>
        key === SOLVED ? 0 : efforts[length],
      ),
    );
  sizes.fill(0);
  let total = 0;
  for (let index = 0; index < candidates.length; index++) {
    const pattern = patternOf(classic, candidates[index], guess);
    if (pattern === SOLVED) continue;
    const size = ++sizes[pattern];
    total += efforts[size] - efforts[size - 1];
  }
  return total;
}

/** The `count` guesses of the pool that leave the least to do, the best first. */
export function rankGuesses(
  classic: boolean,
  candidates: readonly Packed[],
  pool: readonly Packed[],
  count: number,
): Packed[] {
  const efforts = new Int32Array(candidates.length + 1).map((_, size) => effort(size));
  const sizes = new Int32Array(PATTERNS);
  const guesses = shortlist(pool, candidates, Math.max(count, Math.ceil(MARKING_BUDGET / candidates.length)));
  const keys = new Float64Array(guesses.length);
  for (let index = 0; index < guesses.length; index++) {
    keys[index] = effortAfter(classic, candidates, guesses[index], sizes, efforts) * guesses.length + index;
  }
  return Array.from(keys.sort().subarray(0, count), (key) => guesses[key % guesses.length]);
}

/** How many of the best-ranked guesses are tried at each step of the look-ahead. */
const WIDTH = 24;
/** How many guess and candidate pairs the look-ahead may mark in all. */
const LOOKAHEAD_BUDGET = 20_000;
/** With more tries than this, only the hard rules can corner a player. */
const TIGHT_TRIES = 3;

/** The words of the pool that the rules still allow after some rows. */
export function legalGuesses(rules: Rules, pool: readonly Packed[], rows: readonly Row[]): readonly Packed[] {
  if (rules !== 'hard') return pool;
  const hints = hintsOf(rows);
  // Most words lack a letter altogether, which is quick to see.
  const needed = hints.reduce((letters, { letter }) => letters | pack(letter).set, 0);
  return pool.filter(({ text, set }) => (set & needed) === needed && !brokenHint(hints, text));
}

/**
 * The best-ranked guess that is sure to win within the tries left, or just the best-ranked when none is found.
 * Ranking alone walks into families such as batch, catch, hatch, latch, match, patch, watch. The pool holds only
 * legal guesses, and every candidate.
 */
export function chooseGuess(
  rules: Rules,
  candidates: readonly Packed[],
  pool: readonly Packed[],
  tries: number,
): Packed {
  const classic = rules === 'classic';
  let budget = LOOKAHEAD_BUDGET;

  function wins(guess: Packed, left: readonly Packed[], legal: readonly Packed[], turns: number): boolean {
    budget -= left.length;
    if (budget < 0) return false;
    const groups = split(classic, left, guess);
    groups.delete(SOLVED);
    // A group no larger than the tries after this one can be guessed word by word.
    const large = [...groups.values()].filter(({ length }) => length >= turns);
    if (large.length > 0 && turns <= 2) return false;
    return large.every((group) => {
      const row = { guess: guess.text, marks: markGuess(rules, group[0].text, guess.text) };
      const next = legalGuesses(rules, legal, [row]);
      budget -= legal.length + next.length * group.length;
      if (budget < 0) return false;
      return rankGuesses(classic, group, next, WIDTH).some((reply) => wins(reply, group, next, turns - 1));
    });
  }

  if (candidates.length <= 2 || tries <= 1) return candidates[0];
  const ranked = rankGuesses(classic, candidates, pool, WIDTH);
  if (rules !== 'hard' && tries > TIGHT_TRIES) return ranked[0];
  return ranked.find((guess) => wins(guess, candidates, pool, tries)) ?? ranked[0];
}
