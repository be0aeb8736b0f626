/**
 * The challenges that a player has taken up, and the puzzles that they have set. They are kept as practice, which
 * is exported and merged with the rest. Who won is never stored: it is worked out from the code and the result.
 */
import * as v from 'valibot';
import { idFor } from '../../store/ids.js';
import { ID_PATTERN } from '../../store/schemas.js';
import type { App } from '../contract.js';
import { openPracticeLog } from '../matches/practice-log.js';
import type { Challenge } from './code.js';

const loggedSchema = v.object({
  at: v.number(),
  code: v.string(),
  /** A key that every code of one puzzle shares. */
  puzzle: v.string(),
  /** `set` is a code of the player's own, and `solved` someone's reply to one. */
  kind: v.picklist(['set', 'solved', 'played']),
  /** The player's own match on that puzzle, for one that they `played`. */
  match: v.nullable(v.pipe(v.string(), v.regex(ID_PATTERN))),
});

export type Logged = v.InferOutput<typeof loggedSchema>;

type ChallengeLog = {
  /** Oldest first. */
  entries: () => Logged[];
  /** Unless it has that code already. */
  add: (entry: Omit<Logged, 'at'>) => void;
};

export type LogOwner = Parameters<typeof openPracticeLog>[0] & Pick<App, 'clock'>;

export function openChallengeLog(owner: LogOwner): ChallengeLog {
  const log = openPracticeLog(owner, 'challenges');
  const entries = (): Logged[] =>
    log.attempts().flatMap((attempt) => (v.is(loggedSchema, attempt) ? [attempt] : []));
  return {
    entries,
    add(entry) {
      if (!entries().some(({ code }) => code === entry.code)) log.add({ at: owner.clock.date(), ...entry });
    },
  };
}

export function puzzleKey({ game, puzzle }: Pick<Challenge, 'game' | 'puzzle'>): string {
  return idFor(`challenge ${game} ${puzzle.join(' ')}`);
}
