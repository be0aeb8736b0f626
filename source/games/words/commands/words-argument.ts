/** The `--words` argument: a file, or a folder of `name.txt` files. */
import { type Stats, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Call, Context } from '../../../arcade/contract.js';
import { systemText } from '../../../arcade/messages/system.js';
import { nameOfFile } from '../../../arcade/views/faults.js';
import { decodeText } from '../../../core/decode.js';
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { excerpt } from '../../../core/text.js';
import { dataFault, errorCode, usageFault } from '../../../platform/fault.js';
import { readPlayerFile } from '../../../platform/files.js';
import type { Category } from '../dictionaries.js';
import { MAX_CHARACTERS, type SkippedLine, parseWordFiles } from '../formats/word-file.js';
import type { ListWord } from '../formats/word-list.js';
import { describeSkip, wordFileText } from '../messages/word-file.js';

/** For all the files of a folder together. UTF-16 takes two bytes a character. */
const MAX_BYTES = 2 * MAX_CHARACTERS + 2;
const MAX_FILES = 200;
const MOST_REPORTED = 10;
const EXTENSION = /\.txt$/i;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Reading it will say what is wrong.
    return undefined;
  }
}

function namesIn(folder: string, language: Language): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    throw dataFault(systemText[language].cannotRead(nameOfFile(folder, language), errorCode(error)));
  }
}

/** Sorted, so that a seed deals the same word anywhere. Hidden files and Word's lock files are left out. */
function filesIn(folder: string, language: Language): string[] {
  const text = wordFileText[language];
  const name = nameOfFile(folder, language);
  const paths = namesIn(folder, language)
    .filter((file) => EXTENSION.test(file) && !/^(?:\.|~\$)/.test(file))
    .sort()
    .map((file) => join(folder, file));
  if (paths.length > MAX_FILES) throw dataFault(`${name}: ${text.tooManyFiles(MAX_FILES)}`);
  const files = paths.filter((path) => statOf(path)?.isFile() ?? true);
  if (files.length === 0) throw dataFault(`${name}: ${text.noFiles}`);
  if (sum(files.map((path) => statOf(path)?.size ?? 0)) > MAX_BYTES)
    throw dataFault(systemText[language].tooLarge(name, MAX_BYTES));
  return files;
}

/**
 * The categories of a player's list; none is empty. Skipped lines make one warning, in which `whyUnusable` is
 * the reason given for the words that `isUsable` turns down.
 */
export function readWordList(
  path: string,
  isUsable: (word: string) => boolean,
  context: Context,
  whyUnusable?: string,
): readonly Category[] {
  const language = context.language();
  const text = wordFileText[language];
  if (path === '-') throw usageFault(text.noStandardInput);
  const isFolder = statOf(path)?.isDirectory() ?? false;
  const paths = isFolder ? filesIn(path, language) : [path];
  const files = paths.map((file) => ({
    text: decodeText(readPlayerFile(file, MAX_BYTES)),
    name: isFolder ? basename(file).replace(EXTENSION, '') : undefined,
  }));
  const about = (news: string, file = path): string => `${nameOfFile(file, language)}: ${news}`;

  function withLines(news: string, skipped: readonly SkippedLine[]): string {
    const lines = skipped.slice(0, MOST_REPORTED).map(({ file, line, text: written, reason }) => {
      const where = isFolder ? `${excerpt(basename(paths[file]))}, ` : '';
      return where + text.line(line, written, describeSkip(reason, language, whyUnusable));
    });
    if (skipped.length > MOST_REPORTED) lines.push(text.more(skipped.length - MOST_REPORTED));
    return [about(news), ...lines].join('\n  ');
  }

  const list = parseWordFiles(files, isUsable);
  if (list.ok) {
    const { categories, skipped } = list.value;
    if (skipped.length > 0) context.warn(withLines(text.skipped(skipped.length), skipped));
    return categories;
  }
  const { error } = list;
  if (error.key === 'not-text') throw dataFault(about(text.notText, paths[error.file]));
  if (error.key === 'no-words')
    throw dataFault(withLines(error.skipped.length > 0 ? text.noneUsable : text.empty, error.skipped));
  throw dataFault(about(text[error.key === 'too-large' ? 'tooLarge' : 'tooManyLines'](error.most)));
}

/** A game's say on each word, which it gets in lower case with its accents, and its reason for turning one down. */
export type WordTest = { readonly isUsable: (word: string) => boolean; readonly whyUnusable?: string };

/** The words of `--words`, category by category. There is at least one. */
export function wordsArgument(call: Call, path: string, { isUsable, whyUnusable }: WordTest): ListWord[] {
  return readWordList(path, isUsable, call.context, whyUnusable).flatMap(({ name, words }) =>
    words.map((word) => ({ word, category: name || null, clue: null })),
  );
}
