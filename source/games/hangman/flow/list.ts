/** A player's list as Ahorcado plays it, and those that were opened lately. */
import { choiceOption, textOption } from '../../../arcade/command-line.js';
import type { App, Call } from '../../../arcade/contract.js';
import type { Language } from '../../../core/language.js';
import { groupBy } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import { idFor } from '../../../store/ids.js';
import type { WordTest } from '../../words/commands/read-list.js';
import { wordsCommand } from '../../words/commands/words-argument.js';
import type { Category } from '../../words/dictionaries.js';
import { type ListWord, READINGS, type Reading } from '../../words/formats/word-list.js';
import { hangmanPagesText } from '../messages/pages.js';
import type { Source } from '../reducer.js';
import { parseSecret } from '../rules.js';
import { RECENT_LISTS } from '../settings.js';

const MOST_RECENT = 6;

/** What it takes to read a list again. */
export type ListFile = { readonly path: string; readonly reading?: Reading; readonly encoding?: string };

export type WordList = ListFile & {
  readonly source: Source;
  readonly words: readonly ListWord[];
  readonly categories: readonly Category[];
};

export function wordTest(language: Language): WordTest {
  return { isUsable: (word) => parseSecret(word).ok, whyUnusable: hangmanPagesText[language].unusable };
}

/** The same words make the same list, however the file is named, ordered or encoded. */
export function makeList(file: ListFile, words: readonly ListWord[]): WordList {
  const categories = [...groupBy(words, ({ category }) => category ?? '')].map(([name, own]) => ({
    id: fold(name),
    name,
    words: own.map(({ word }) => word),
  }));
  const folded = words.map(({ word }) => fold(word));
  return { ...file, source: `list-${idFor(folded.sort().join(), 6)}`, words, categories };
}

export async function listArgument(call: Call, path: string): Promise<WordList> {
  const { wordsArgument } = await import('../../words/commands/words-argument.js');
  const words = wordsArgument(call, path, wordTest(call.language));
  return makeList(
    { path, reading: choiceOption(call, 'columns', READINGS), encoding: textOption(call, 'encoding') },
    words,
  );
}

/** The latest first, without those that have gone. Each is stored as a line: its reading, its encoding after a space, a colon and its path. */
export function recentLists({ settings, files }: Pick<App, 'settings' | 'files'>): ListFile[] {
  return settings
    .get(RECENT_LISTS)
    .split('\n', MOST_RECENT)
    .map((line) => ({
      path: line.slice(line.indexOf(':') + 1),
      reading: READINGS.find((each) => each === /^\w*/.exec(line)?.[0]),
      encoding: /^\w* ([^:]+):/.exec(line)?.[1],
    }))
    .filter(({ path }) => files?.facts(path));
}

export function rememberList({ settings, files }: App, { path, reading, encoding }: ListFile): void {
  if (!files) return;
  const latest = { path: files.absolute(path), reading, encoding };
  // What a shell passes for `<(command)` is gone by the next launch.
  if (/^\/(?:dev|proc)\/|\n/.test(latest.path)) return;
  const lines = [latest, ...recentLists({ settings, files }).filter((each) => each.path !== latest.path)]
    .slice(0, MOST_RECENT)
    .map(
      (each) =>
        `${each.reading ?? ''}${each.encoding ? ` ${each.encoding.replaceAll(':', '')}` : ''}:${each.path}`,
    )
    .join('\n');
  if (lines !== settings.get(RECENT_LISTS)) settings.set(RECENT_LISTS, lines);
}

/** It shows the words that Ahorcado can use, which include all that Wordle can. */
export function words(call: Call): void {
  wordsCommand(call, wordTest(call.language));
}
