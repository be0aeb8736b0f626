/** A player's list as Wordle plays it, and the rounds that have been played with it. */
import type { App, Call, ListRound } from '../../../arcade/contract.js';
import type { Language } from '../../../core/language.js';
import { fold } from '../../../core/text.js';
import type { Folder } from '../../../store/folder.js';
import { idFor } from '../../../store/ids.js';
import { listIdOf } from '../../../store/lists.js';
import type { PlayerFiles } from '../../../world/world.js';
import { type WordGame, openListLog } from '../../words/class/rounds.js';
import { readListArgument, wordsArgument } from '../../words/commands/words-argument.js';
import type { OpenedList } from '../../words/flow/list.js';
import { type ListGame, checkGuess, openListToPlay } from '../../words/flow/open-list.js';
import { type Length, MAX_TRIES, isWordleWord } from '../engine/rules.js';
import { wordleLabels } from '../messages/entry.js';
import { wordleText } from '../messages/play.js';
import { type OwnWords, clueOf, missesOf } from '../reducer.js';
import { restoreWordle } from '../stored.js';

export function listGame(language: Language, length: Length = 'any'): ListGame {
  const whyUnusable = wordleText[language].unusable(length);
  return {
    title: wordleLabels.title[language],
    test: { isUsable: (word) => isWordleWord(word, length), whyUnusable },
  };
}

/** `checked` has the player check it, if its reading was a guess. It gives nothing if they back out. */
export type GivenList = {
  readonly list: OpenedList;
  readonly checked: (app: App) => Promise<OpenedList | undefined>;
};

export async function listArgument(call: Call, path: string, length: Length): Promise<GivenList> {
  const game = listGame(call.language, length);
  const list = await wordsArgument(call, path, game.test);
  return { list, checked: (app) => checkGuess(app, game, list) };
}

/** A list from the menu, and who plays it. Nothing if the player backs out. */
export function chooseList(app: App, files: PlayerFiles): ReturnType<typeof openListToPlay> {
  return openListToPlay(app, files, { ...listGame(app.language()), marked: WORDLE });
}

export function ownWords({ words }: OpenedList): OwnWords {
  const clues = words.flatMap(({ word, clue }) => (clue ? [[fold(word), clue] as const] : []));
  return {
    list: words.map(({ word }) => word),
    clues: clues.length > 0 ? Object.fromEntries(clues) : undefined,
  };
}

/** The same words make the same list, however its file is named, ordered or encoded. */
function versionOf(words: readonly string[]): string {
  return idFor([...new Set(words.map(fold))].sort().join());
}

/** Wordle's rounds as the marks read them. */
export const WORDLE: WordGame = {
  name: 'wordle',
  title: wordleLabels.title,
  factsOf(match) {
    const state = restoreWordle(match);
    if (!state) return undefined;
    const { puzzle, source, isGiven, turn } = state;
    const { list } = source;
    const version = isGiven ? undefined : (listIdOf(match) ?? (list && versionOf(list)));
    const clue = clueOf(state) ?? null;
    return { word: puzzle.secret, misses: missesOf(state), tries: MAX_TRIES, clue, version, list, turn };
  },
  mayHaveList: ({ chosen }) => chosen,
  versionOf,
  kindOf: (word) => fold(word).length,
};

/** Oldest first. The list may be meant for another game, so nothing is said of the words that Wordle skips. */
export async function listRounds(call: Call, path: string, folder: Folder): Promise<ListRound[]> {
  const { words } = await readListArgument(call, path, listGame(call.language).test);
  return openListLog(
    WORDLE,
    words.map(({ word }) => word),
  ).rounds(folder);
}
