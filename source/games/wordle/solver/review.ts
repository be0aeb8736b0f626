import { sum } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import type { WordleWords } from '../../words/dictionaries.js';
import { MAX_TRIES, type Attempts, rowsOf } from '../engine/rules.js';
import { secretsFor, speller } from '../engine/secrets.js';
import { createCoach } from './advise.js';
import { type Packed, SOLVED, pack, patternOf, split } from './patterns.js';

/** A review names the answers that remain when they are no more than these. */
const FEW = 12;

export type Appraisal = {
  guess: string;
  /** The answers still to tell apart after it, with this secret: 0 when it is the secret. */
  left: number;
  /** The same on average, over every answer that was possible: its worth without the luck. */
  expected: number;
};

/** One try, beside the coach's. */
export type ReviewStep = {
  /** How many answers were possible before it. */
  before: number;
  played: Appraisal;
  best: Appraisal;
  /** From 0, for a guess that could tell nothing, to 100, for one as good as the coach's. */
  skill: number;
  /** The percentage of the possible answers that would have left more, with ties counting half. */
  luck: number;
  /** The answers left after it, properly spelt; none unless they are few. */
  remaining: string[];
};

/** What a guess would leave with each candidate as the secret, and what it leaves with the real one. */
function outcomesOf(
  classic: boolean,
  candidates: readonly Packed[],
  secret: Packed,
  guess: string,
): { lefts: number[]; left: readonly Packed[] } {
  const packed = pack(guess);
  const groups = split(classic, candidates, packed);
  groups.delete(SOLVED);
  const leftWith = (word: Packed): Packed[] => groups.get(patternOf(classic, word, packed)) ?? [];
  return { lefts: candidates.map((word) => leftWith(word).length), left: leftWith(secret) };
}

/** How far a guess narrows the answers on average, on a scale where halving them is always worth the same. */
function gain(before: number, { expected }: Appraisal): number {
  return Math.log((before + 1) / (expected + 1));
}

/** Goes over a match that has ended. A secret from outside the answers is counted as one more of them. */
export function reviewMatch(match: Attempts, words: WordleWords): ReviewStep[] {
  const { rules } = match.puzzle;
  const secret = pack(fold(match.puzzle.secret));
  const usual = secretsFor(rules, words);
  const answers = usual.some((word) => fold(word) === secret.text) ? usual : [...usual, match.puzzle.secret];
  const coach = createCoach(rules, words, answers);
  const spelt = speller({ ...words, answers });
  const rows = rowsOf(match);

  return rows.map((row, turn) => {
    const advice = coach(rows.slice(0, turn));
    const candidates = advice.remaining.map(pack);
    const before = candidates.length;
    const [own, coachs] = [row.guess, advice.guess ?? secret.text].map((guess) => {
      const { lefts, left } = outcomesOf(rules === 'classic', candidates, secret, guess);
      return { lefts, left, appraisal: { guess, left: left.length, expected: sum(lefts) / before } };
    });
    const [played, best] = [own.appraisal, coachs.appraisal];
    // What the last try finds out is of no use.
    const isWasted = turn === MAX_TRIES - 1 && !advice.remaining.includes(row.guess);
    const worse = sum(own.lefts.map((left) => (left === played.left ? 0.5 : Number(left > played.left))));
    return {
      before,
      played,
      best,
      skill: isWasted ? 0 : Math.min(100, Math.round((100 * gain(before, played)) / gain(before, best))),
      luck: Math.round((100 * worse) / before),
      remaining: played.left <= FEW ? own.left.map(({ text }) => spelt(text)) : [],
    };
  });
}
