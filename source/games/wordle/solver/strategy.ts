import { type Row, type Rules, brokenHint, hintsOf, markGuess } from '../engine/rules.js';
import { type Packed, SOLVED, pack, split } from './patterns.js';
import { rankGuesses } from './ranking.js';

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
