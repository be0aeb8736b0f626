import { groupBy, sum } from '../../../core/lists.js';
import type { Ending } from '../../../core/match.js';
import { earned } from '../reducer.js';
import { type Variant, parseVariant } from '../stored.js';

type ScoredRound = Ending & {
  readonly player: string | null;
  readonly variant: string;
  readonly hints: number;
};

/** `last` is what the player's latest round was played under. */
export type Total = {
  player: string | null;
  rounds: number;
  words: number;
  points: number;
  last: Variant | undefined;
};

/** Each player's totals over some rounds, given oldest first, and a row of zeros for the other `players`. */
export function totalsOf(rounds: readonly ScoredRound[], players: readonly string[] = []): Total[] {
  const groups = groupBy(rounds, ({ player }) => player);
  for (const id of players) groups.set(id, groups.get(id) ?? []);
  return [...groups]
    .map(([player, own]) => ({
      player,
      rounds: own.length,
      words: own.filter(({ outcome }) => outcome === 'won').length,
      points: sum(own.map(earned)),
      last: parseVariant(own.at(-1)?.variant ?? ''),
    }))
    .sort((one, other) => other.words - one.words);
}
