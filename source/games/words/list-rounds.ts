import type { ListRound } from '../../arcade/contract.js';
import { isAssisted } from '../../store/results.js';

type Unscored = Omit<ListRound, 'counts' | 'score'>;

/**
 * Scores the rounds of one list, oldest first. Only a player's first round with each word counts. `keyOf` is the
 * same for the spellings that the game takes for one word.
 */
export function scoreFirstRounds(rounds: readonly Unscored[], keyOf: (word: string) => string): ListRound[] {
  const met = new Set<string>();
  return rounds.map((round) => {
    const { result, word } = round;
    const meeting = `${result.player} ${keyOf(word)}`;
    const counts = !met.has(meeting);
    met.add(meeting);
    return { ...round, counts, score: counts && !isAssisted(result) ? result.score : 0 };
  });
}
