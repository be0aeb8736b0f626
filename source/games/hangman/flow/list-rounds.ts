/** The rounds that have been played with a list, and which of them count for its ranking. */
import type { ListRound, WordFacts } from '../../../arcade/contract.js';
import { loadRecords } from '../../../arcade/records/load.js';
import type { Finished } from '../../../store/results.js';
import type { Folder } from '../../../store/folder.js';
import { readResult } from '../../../store/matches.js';
import { scoreFirstRounds } from '../../words/list-rounds.js';
import { lettersOf } from '../rules.js';
import { type Source, missesOf, writtenOf } from '../reducer.js';
import { parseVariant, restoreRound } from '../stored.js';

export function factsOf(result: Finished): WordFacts | undefined {
  const round = restoreRound(result);
  return round && { word: writtenOf(round.puzzle), misses: missesOf(round) };
}

/** Of some results with one list, oldest first. A word that a player has already seen earns them nothing. */
export function scoreRounds(results: readonly Finished[]): ListRound[] {
  const rounds = results.flatMap((result) => {
    const round = restoreRound(result);
    if (!round) return [];
    const { puzzle } = round;
    return { result, word: writtenOf(puzzle), misses: missesOf(round), clue: puzzle.definition ?? null };
  });
  return scoreFirstRounds(rounds, lettersOf);
}

/** Oldest first. */
function listResults(folder: Folder, source: Source): Finished[] {
  return loadRecords(folder, 'hangman')
    .results.filter(({ variant }) => parseVariant(variant)?.source === source)
    .flatMap(({ id }) => readResult(folder, id) ?? []);
}

export function listRounds(folder: Folder, source: Source): ListRound[] {
  return scoreRounds(listResults(folder, source));
}

/** A ranking takes a guest's rounds from the `series` alone. It also has any that could not be written. */
export function listResultsWith(folder: Folder, source: Source, series: readonly Finished[]): Finished[] {
  const stored = listResults(folder, source).filter(({ player }) => player !== null);
  return joinRounds(stored, series).filter(({ variant }) => parseVariant(variant)?.source === source);
}

/** Each once, oldest first. */
export function joinRounds<Round extends { id: string; endedAt: number }>(
  stored: readonly Round[],
  series: readonly Round[],
): Round[] {
  const rounds = new Map([...series, ...stored].map((round) => [round.id, round]));
  return [...rounds.values()].sort((one, other) => one.endedAt - other.endedAt);
}
