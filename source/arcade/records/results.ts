/** Results are facts; points, ranks, streaks and rankings are derived from them. */
import type { Ending, Origin, Progress } from '../../core/match.js';

/** A match as it is stored. Times are milliseconds since 1970. */
export type Match = Progress &
  Origin & {
    readonly id: string;
    readonly game: string;
    /** The player's id; `null` for a guest. */
    readonly player: string | null;
    readonly startedAt: number;
  };

export type Save = Match & { readonly savedAt: number };
export type Finished = Match & Ending & { readonly endedAt: number };

/** What the lists need of a finished match. */
export type Summary = Omit<Finished, 'puzzle' | 'moves' | 'notes' | 'startedAt'> & {
  readonly moveCount: number;
};

export function summarize(match: Finished): Summary {
  const { id, game, player, variant, elapsedMs, hints, undos, chosen, daily, outcome, score, endedAt } =
    match;
  const moveCount = match.moves.length;
  return {
    id,
    game,
    player,
    variant,
    elapsedMs,
    hints,
    undos,
    chosen,
    daily,
    outcome,
    score,
    endedAt,
    moveCount,
  };
}

export function isAssisted({ hints, undos }: Pick<Progress, 'hints' | 'undos'>): boolean {
  return hints + undos > 0;
}

/** Whether a match may earn points and best times. */
export function isFair(match: Pick<Match, 'hints' | 'undos' | 'chosen'>): boolean {
  return !match.chosen && !isAssisted(match);
}

/** Guests earn none. A daily counts once because only its first match is not `chosen`. */
export function pointsOf(result: Pick<Summary, 'hints' | 'undos' | 'chosen' | 'player' | 'score'>): number {
  return result.player !== null && isFair(result) ? result.score : 0;
}

export function oldestFirst(one: Summary, other: Summary): number {
  return one.endedAt - other.endedAt || (one.id < other.id ? -1 : 1);
}
