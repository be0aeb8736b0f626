/** A player's list as Ahorcado plays it. */
import type { App, Call } from '../../../arcade/contract.js';
import type { Language } from '../../../core/language.js';
import { groupBy } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import { idFor } from '../../../store/ids.js';
import type { PlayerFiles } from '../../../world/world.js';
import type { WordTest } from '../../words/commands/read-list.js';
import type { Category } from '../../words/dictionaries.js';
import type { OpenedList } from '../../words/flow/list.js';
import { hangmanLabels } from '../messages/entry.js';
import { hangmanPagesText } from '../messages/pages.js';
import type { Source } from '../reducer.js';
import { parseSecret } from '../rules.js';

export type WordList = OpenedList & { readonly source: Source; readonly categories: readonly Category[] };

export function wordTest(language: Language): WordTest {
  return { isUsable: (word) => parseSecret(word).ok, whyUnusable: hangmanPagesText[language].unusable };
}

/** The same words make the same list, however the file is named, ordered or encoded. */
export function makeList(list: OpenedList): WordList {
  const categories = [...groupBy(list.words, ({ category }) => category ?? '')].map(([name, own]) => ({
    id: fold(name),
    name,
    words: own.map(({ word }) => word),
  }));
  const folded = list.words.map(({ word }) => fold(word));
  return { ...list, source: `list-${idFor(folded.sort().join(), 6)}`, categories };
}

export async function listArgument(call: Call, path: string): Promise<WordList> {
  const { wordsArgument } = await import('../../words/commands/words-argument.js');
  return makeList(await wordsArgument(call, path, wordTest(call.language)));
}

/** A list from the menu, and who plays it unless that `isClass` already. Nothing if the player backs out. */
export async function chooseList(
  app: App,
  files: PlayerFiles,
  isClass?: boolean,
): Promise<{ list: WordList; isClass?: boolean; rounds?: number } | undefined> {
  const { openListToPlay } = await import('../../words/flow/open-list.js');
  const game = { title: hangmanLabels.title[app.language()], test: wordTest(app.language()) };
  const chosen = await openListToPlay(app, files, game, isClass);
  return chosen && { ...chosen, list: makeList(chosen.list) };
}

/** It shows the words that Ahorcado can use, which include all that Wordle can. */
export async function words(call: Call): Promise<void> {
  const { wordsCommand } = await import('../../words/commands/words-argument.js');
  await wordsCommand(call, wordTest(call.language));
}
