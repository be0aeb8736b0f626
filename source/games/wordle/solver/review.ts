import { sum } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import type { WordleWords } from '../../words/dictionaries.js';
import { type Match, rowsOf } from '../engine/rules.js';
import { secretsFor } from '../engine/secrets.js';
import { createCoach } from './advise.js';
import { SOLVED, pack, patternOf, split } from './patterns.js';

export type Appraisal = {
  guess: string;
  /** The answers still to tell apart after it, with this secret: 0 when it is the secret. */
  left: number;
  /** The same on average, over every answer that was possible: its worth without the luck. */
  expected: number;
};

/** One try: how many answers were possible before it, the player's guess and the coach's. */
export type ReviewStep = { before: number; played: Appraisal; best: Appraisal };

/** Goes over a match that has ended. A secret from outside the answers is counted as one more of them. */
export function reviewMatch(match: Match, words: WordleWords): ReviewStep[] {
  const { rules } = match.puzzle;
  const classic = rules === 'classic';
  const secret = pack(fold(match.puzzle.secret));
  const answers = secretsFor(rules, words);
  const listed = answers.some((word) => fold(word) === secret.text);
  const coach = createCoach(rules, words, listed ? answers : [...answers, secret.text]);
  const rows = rowsOf(match);

  return rows.map((row, turn) => {
    const advice = coach(rows.slice(0, turn));
    const candidates = advice.remaining.map(pack);

    function appraise(guess: string): Appraisal {
      const groups = split(classic, candidates, pack(guess));
      groups.delete(SOLVED);
      return {
        guess,
        left: groups.get(patternOf(classic, secret, pack(guess)))?.length ?? 0,
        expected: sum([...groups.values()].map(({ length }) => length ** 2)) / candidates.length,
      };
    }

    return {
      before: candidates.length,
      played: appraise(row.guess),
      best: appraise(advice.guess ?? secret.text),
    };
  });
}
