/** Results are facts; points, ranks, streaks and rankings are derived from them. */
import { type Ending, IMPORTED, type Origin, type Outcome, type Progress } from '../core/match.js';
import type { Player } from './player.js';

/** A match as it is stored. Times are milliseconds since 1970. */
export type Match = Progress &
  Origin & {
    readonly id: string;
    readonly game: string;
    /** The player's id; `null` for a guest. */
    readonly player: string | null;
    readonly startedAt: number;
    /** When it was first lost, if an undo took that back. */
    readonly lostAt?: number;
  };

export type Save = Match & { readonly savedAt: number };
export type Finished = Match &
  Ending & {
    readonly endedAt: number;
    /** It was left for good before its end, and so lost. */
    readonly gaveUp?: boolean;
  };

/** How much work a match was, for a game that measures it. They are worked out from its puzzle and its moves. */
export type Figures = {
  readonly work: number;
  readonly workDone: number;
  readonly clicks: { readonly left: number; readonly right: number; readonly double: number };
  /** How many times a flag was put or taken. */
  readonly flags: number;
};

/** What the lists need of a finished match. */
export type Summary = Omit<Finished, 'puzzle' | 'moves' | 'times' | 'notes' | 'startedAt'> & {
  readonly moveCount: number;
  /** It changes with the size and time of the file that it was read from. */
  readonly stamp?: number;
};

/** What the lists are made from. */
export type Records = {
  /** The one game that they are of, if not all. */
  readonly game?: string;
  readonly players: readonly Player[];
  /** Those, and a stand-in for each player whose file cannot be read. */
  readonly listed: readonly Player[];
  /** Oldest first: guests' results, and those of the players listed. */
  readonly results: readonly Summary[];
  nickOf: (id: string | null) => string | null;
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
    lostAt: match.lostAt,
    gaveUp: match.gaveUp,
  };
}

export function isAssisted({ hints, undos }: Pick<Progress, 'hints' | 'undos'>): boolean {
  return hints + undos > 0;
}

/** It came from a replay file. It is stored as practice, so it earns nothing, even in a program that predates this. */
export function isImported({ variant }: Pick<Progress, 'variant'>): boolean {
  return variant.endsWith(`/${IMPORTED}`);
}

/** For a player's own charts, where imported matches count too, in variants of their own. */
export function asCharted(result: Summary): Summary {
  return isImported(result) ? { ...result, chosen: false } : result;
}

/** Whether a match may earn points and best times. */
export function isFair(match: Pick<Match, 'hints' | 'undos' | 'chosen'>): boolean {
  return !match.chosen && !isAssisted(match);
}

/**
 * What a result is to streaks, win rates, charts and records: nothing, if it is practice or an assisted win.
 * A loss is one however it came, and even if it was undone.
 */
export function countedAs(
  result: Pick<Summary, 'hints' | 'undos' | 'chosen' | 'outcome' | 'lostAt'>,
): Outcome | undefined {
  if (result.chosen) return undefined;
  if (result.outcome === 'lost' || result.lostAt !== undefined) return 'lost';
  return isAssisted(result) ? undefined : 'won';
}

/** Guests earn none. A daily counts once because only its first match is not `chosen`. */
export function pointsOf(result: Pick<Summary, 'hints' | 'undos' | 'chosen' | 'player' | 'score'>): number {
  return result.player !== null && isFair(result) ? result.score : 0;
}

export function oldestFirst(one: Summary, other: Summary): number {
  return one.endedAt - other.endedAt || (one.id < other.id ? -1 : 1);
}

/** Work done a second. Nothing for a match with no time. */
export function speedOf(
  { elapsedMs }: Pick<Summary, 'elapsedMs'>,
  figures: Figures | undefined,
): number | undefined {
  return figures && elapsedMs > 0 ? (1000 * figures.workDone) / elapsedMs : undefined;
}

/** Work done a click. It can be above 1, where a click does the work of several. */
export function efficiencyOf({ workDone, clicks }: Figures): number {
  return workDone / Math.max(1, clicks.left + clicks.right + clicks.double);
}
