import type { Day } from './calendar.js';

export type Outcome = 'won' | 'lost';

export type Status = Outcome | 'playing';

/** Nothing while the game goes on. */
export function endOf(status: Status): Outcome | undefined {
  return status === 'playing' ? undefined : status;
}

/** A match is its puzzle plus its moves. This is all that any game hands over to be stored. */
export type Progress = {
  /** The puzzle itself, never only its seed. Each game validates its own when it reads it back. */
  readonly puzzle: unknown;
  readonly moves: readonly string[];
  /** When each move was made, in milliseconds on the match's clock, where a game keeps that. */
  readonly times?: readonly number[];
  /** Level and rules, in English words joined by `/`. Best times are kept for each. */
  readonly variant: string;
  readonly elapsedMs: number;
  /** Counted outside the log, so that an undo cannot erase them. */
  readonly hints: number;
  readonly undos: number;
  /** Whatever else a game needs in order to resume as it was left. */
  readonly notes?: unknown;
};

/** The last part of the variant of a match that came from another program's replay. */
export const IMPORTED = 'imported';

/** A step of a match: the first `kept` moves stand, and `progress` has only the moves and times after them. */
export type Change = { readonly kept: number; readonly progress: Progress };

/** How a match ended. `score` is what the game's rules give; the arcade decides whether it counts. */
export type Ending = { readonly outcome: Outcome; readonly score: number };

/** Where a puzzle came from. */
export type Origin = {
  /** The player chose it, or has seen it before: it earns no lasting points. */
  readonly chosen: boolean;
  readonly daily: Day | null;
};

/** What shared text says of a match beyond its moves. `day` is the daily's date, or else the day it was played. */
export type ShareFacts = Origin & { readonly day: Day; readonly gaveUp?: boolean };

/** A round of a teacher's list, whose variant ends in the list's id or in `class`. It has a table of its own. */
export function isClasswork({ variant }: Pick<Progress, 'variant'>): boolean {
  return /\/(?:class|list-\w+)$/.test(variant);
}

export function isPractice(match: Pick<Progress, 'variant'> & Pick<Origin, 'chosen'>): boolean {
  return match.chosen && !isClasswork(match);
}

/** The most characters in a clue that one player gives another. */
export const LONGEST_CLUE = 200;
