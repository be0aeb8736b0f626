import { groupBy, sum } from '../../../core/lists.js';
import type { Ending } from '../../../core/match.js';
import { earned } from '../reducer.js';
import { type Variant, parseVariant } from '../stored.js';

type Played = Ending & { readonly player: string | null; readonly variant: string; readonly hints: number };

/** `last` is what the player's latest round was played under. */
export type Standing = { player: string | null; words: number; points: number; last: Variant | undefined };

/** Each player's totals over some rounds, given oldest first. Those with more words come first. */
export function standingsOf(rounds: readonly Played[]): Standing[] {
  return [...groupBy(rounds, ({ player }) => player)]
    .map(([player, own]) => ({
      player,
      words: own.filter(({ outcome }) => outcome === 'won').length,
      points: sum(own.map(earned)),
      last: parseVariant(own[own.length - 1].variant),
    }))
    .sort((one, other) => other.words - one.words);
}
