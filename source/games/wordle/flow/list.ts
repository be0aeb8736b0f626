/** A player's list as Wordle plays it, and the rounds that have been played with it. */
import type { Call, ListRound } from '../../../arcade/contract.js';
import { loadRecords } from '../../../arcade/records/load.js';
import { fold } from '../../../core/text.js';
import { listIdOf, readList } from '../../../store/lists.js';
import { readResult } from '../../../store/matches.js';
import type { Finished } from '../../../store/results.js';
import type { WordTest } from '../../words/commands/read-list.js';
import { readListArgument, wordsArgument } from '../../words/commands/words-argument.js';
import { scoreFirstRounds } from '../../words/list-rounds.js';
import { isWordleWord } from '../engine/rules.js';
import { wordleText } from '../messages/play.js';
import { type OwnWords, clueOf, missesOf } from '../reducer.js';
import { restoreWordle } from '../stored.js';

function wordTest({ language }: Call): WordTest {
  return { isUsable: isWordleWord, whyUnusable: wordleText[language].unusable };
}

export async function listArgument(call: Call, path: string): Promise<OwnWords> {
  const { words } = await wordsArgument(call, path, wordTest(call));
  const clues = words.flatMap(({ word, clue }) => (clue ? [[fold(word), clue] as const] : []));
  return {
    list: words.map(({ word }) => word),
    clues: clues.length > 0 ? Object.fromEntries(clues) : undefined,
  };
}

/** The same words make the same list, however its file is named, ordered or encoded. */
function keyOf(words: readonly string[]): string {
  return [...new Set(words.map(fold))].sort().join();
}

/** Oldest first. The list may be meant for another game, so nothing is said of the words that Wordle skips. */
export async function listRounds(call: Call, path: string): Promise<ListRound[]> {
  const { folder } = call.context;
  const { words } = await readListArgument(call, path, wordTest(call));
  const wanted = keyOf(words.map(({ word }) => word));
  const verdicts = new Map<string, boolean>();
  /** A long list is stored apart, and is read once for all of its rounds. */
  function isOfList(result: Finished, inline: readonly string[] | undefined): boolean {
    const id = listIdOf(result);
    if (id === undefined) return inline !== undefined && keyOf(inline) === wanted;
    if (!verdicts.has(id)) verdicts.set(id, keyOf(readList(folder, id)?.words ?? []) === wanted);
    return verdicts.get(id) === true;
  }
  const rounds = loadRecords(folder, 'wordle').results.flatMap(({ id, chosen }) => {
    const result = chosen ? readResult(folder, id) : undefined;
    const state = result && restoreWordle(result);
    if (!result || !state || state.isGiven || !isOfList(result, state.source.list)) return [];
    return { result, word: state.puzzle.secret, misses: missesOf(state), clue: clueOf(state) ?? null };
  });
  return scoreFirstRounds(rounds, fold);
}
