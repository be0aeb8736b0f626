/** In a game that keeps records, a match that is left for good is a loss: dealing again must not save a streak. */
import type { GameRecords } from '../contract.js';
import type { Finished, Match } from '../../store/results.js';

/** `records` are its game's, if that keeps any. */
export function isGivingUp(records: GameRecords | undefined, match: Match): boolean {
  return records !== undefined && (match.lostAt !== undefined || records.hasBegun(match));
}

export function givenUp(match: Match, endedAt: number): Finished {
  return { ...match, outcome: 'lost', score: 0, endedAt, gaveUp: true };
}
