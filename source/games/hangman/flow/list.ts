/** A player's list as Ahorcado plays it. */
import type { App, Call } from '../../../arcade/contract.js';
import type { Language } from '../../../core/language.js';
import { groupBy } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import type { PlayerFiles } from '../../../world/world.js';
import type { WordTest } from '../../words/commands/read-list.js';
import type { Category } from '../../words/dictionaries.js';
import type { OpenedList } from '../../words/flow/list.js';
import type { ListGame, Who } from '../../words/flow/open-list.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import type { Source } from '../reducer.js';
import { parseListed } from '../rules.js';
import { HANGMAN, sourceOf } from './list-rounds.js';

export type WordList = OpenedList & {
  readonly source: Source;
  readonly spellings: readonly string[];
  readonly categories: readonly Category[];
};

export function wordTest(language: Language): WordTest {
  return {
    isUsable: (word) => parseListed(word) !== undefined,
    whyUnusable: hangmanPagesText[language].unusable,
  };
}

export function makeList(list: OpenedList): WordList {
  const categories = [...groupBy(list.words, ({ category }) => category ?? '')].map(([name, own]) => ({
    id: fold(name),
    name,
    words: own.map(({ word }) => word),
  }));
  const spellings = list.words.map(({ word }) => word);
  return { ...list, source: sourceOf(spellings), spellings, categories };
}

export async function listArgument(call: Call, path: string): Promise<WordList> {
  const { wordsArgument } = await import('../../words/commands/words-argument.js');
  return makeList(await wordsArgument(call, path, wordTest(call.language)));
}

export function listGame(language: Language): ListGame {
  return { title: hangmanLabels.title[language], test: wordTest(language) };
}

/** A list from the menu, and who plays it unless that `isClass` already. Nothing if the player backs out. */
export async function chooseList(
  app: App,
  files: PlayerFiles,
  isClass?: boolean,
): Promise<(Who & { list: WordList }) | undefined> {
  const { openListToPlay } = await import('../../words/flow/open-list.js');
  const game = { ...listGame(app.language()), marked: HANGMAN };
  const chosen = await openListToPlay(app, files, game, isClass);
  return chosen && { ...chosen, list: makeList(chosen.list) };
}

/** It shows the words that Ahorcado can use, which include all that Wordle can. */
export async function words(call: Call): Promise<void> {
  const { wordsCommand } = await import('../../words/commands/words-argument.js');
  await wordsCommand(call, wordTest(call.language));
}
