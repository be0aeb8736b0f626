/** Ahorcado's rounds as the marks read them. */
import type { ListRound } from '../../../arcade/contract.js';
import { isClasswork } from '../../../core/match.js';
import { fold } from '../../../core/text.js';
import type { Folder } from '../../../store/folder.js';
import { idFor } from '../../../store/ids.js';
import type { Finished } from '../../../store/results.js';
import { type WordGame, openListLog } from '../../words/class/rounds.js';
import { hangmanLabels } from '../messages/entry.js';
import { type Puzzle, type Source, isListSource, missesOf, writtenOf } from '../reducer.js';
import { triesOf } from '../rules.js';
import { restoreRound } from '../stored.js';

/** The same words make the same source, however the file is named, ordered or encoded. */
export function sourceOf(words: readonly string[]): Source {
  return `list-${idFor(words.map(fold).sort().join(), 6)}`;
}

export const HANGMAN: WordGame = {
  name: 'hangman',
  title: hangmanLabels.title,
  factsOf(match) {
    const round = restoreRound(match);
    if (!round) return undefined;
    const { puzzle } = round;
    const { source, definition = null, list, turn } = puzzle;
    const facts = {
      word: writtenOf(puzzle),
      misses: missesOf(round),
      tries: triesOf(puzzle),
      clue: definition,
    };
    return { ...facts, version: isListSource(source) ? source : undefined, list, turn };
  },
  mayHaveList: isClasswork,
  versionOf: sourceOf,
  // Lists were once read without their words that have digits, signs or foreign letters.
  kindOf: (word) => /^[a-zñ '-]+$/.test(fold(word)),
};

/** The rounds with a puzzle's list, oldest first. A guest's are those of the `series` alone. */
export function roundsBeside(
  folder: Folder,
  { source, list = [] }: Pick<Puzzle, 'source' | 'list'>,
  series: readonly Finished[],
): ListRound[] {
  return isListSource(source) ? openListLog(HANGMAN, list, source).rounds(folder, series) : [];
}
