import { sum } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import type { WordleWords } from '../../words/dictionaries.js';
import { type Row, type Rules, markGuess } from '../engine/rules.js';
import { secretsFor } from '../engine/secrets.js';
import { createCoach } from './advise.js';

export type Autoplay = {
  games: number;
  /** In all the games together. */
  guesses: number;
  /** The longest play. A play goes on past the sixth try, so that a loss shows here. */
  worst: number;
  /** Folded words. Each play ends with its secret. */
  plays: Record<string, string[]>;
};

/** Plays every possible secret by the coach's advice. */
export function autoplay(rules: Rules, words: WordleWords): Autoplay {
  const coach = createCoach(rules, words);
  // Games that have shown the same marks so far are in the same position, and share its advice.
  const advised = new Map<string, string | undefined>();

  function play(secret: string): string[] {
    const rows: Row[] = [];
    let position = '';
    while (rows.at(-1)?.guess !== secret) {
      const guess = advised.get(position) ?? coach(rows).guess;
      if (guess === undefined) throw new Error(`The coach has ruled out the answer ${secret}.`);
      advised.set(position, guess);
      const marks = markGuess(rules, secret, guess);
      rows.push({ guess, marks });
      position += marks.map((mark) => mark[0]).join('');
    }
    return rows.map(({ guess }) => guess);
  }

  const plays = secretsFor(rules, words)
    .map(fold)
    .map((secret) => [secret, play(secret)] as const);
  const lengths = plays.map(([, { length }]) => length);
  return {
    games: plays.length,
    guesses: sum(lengths),
    worst: lengths.reduce((most, length) => Math.max(most, length), 0),
    plays: Object.fromEntries(plays),
  };
}
