/** The files of a list: one, or those of a folder. */
import { type Stats, readdirSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { systemText } from '../../../arcade/messages/system.js';
import { nameOfFile } from '../../../arcade/views/faults.js';
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { dataFault, errorCode } from '../../../platform/fault.js';
import { readPlayerFile } from '../../../platform/files.js';
import { decodeList, documentByName, documentOf } from '../formats/bytes.js';
import { MAX_CHARACTERS, type WordFile } from '../formats/word-file.js';
import { wordFileText } from '../messages/word-file.js';

/** For all the files of a folder together. UTF-16 takes two bytes a character. */
const MAX_BYTES = 2 * MAX_CHARACTERS + 2;
const MAX_FILES = 200;

export type ListFile = WordFile & { readonly path: string };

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

/**
 * Its `.txt` files or, if it has none, its tables. Sorted, so that a seed deals the same word anywhere. Hidden
 * files and Word's lock files are left out.
 */
function filesIn(folder: string, language: Language): string[] {
  const text = wordFileText[language];
  const name = nameOfFile(folder, language);
  const visible = namesIn(folder, language).filter((file) => !/^(?:\.|~\$)/.test(file));
  const extension = visible.some((file) => /\.txt$/i.test(file)) ? /\.txt$/i : /\.(?:csv|tsv|json)$/i;
  const paths = visible
    .filter((file) => extension.test(file))
    .sort()
    .map((file) => join(folder, file));
  if (paths.length > MAX_FILES) throw dataFault(`${name}: ${text.tooManyFiles(MAX_FILES)}`);
  const files = paths.filter((path) => statOf(path)?.isFile() ?? true);
  if (files.length === 0) throw dataFault(`${name}: ${text.noFiles}`);
  if (sum(files.map((path) => statOf(path)?.size ?? 0)) > MAX_BYTES)
    throw dataFault(systemText[language].tooLarge(name, MAX_BYTES));
  return files;
}

function readText(path: string, language: Language): string {
  const byName = (statOf(path)?.size ?? 0) > MAX_BYTES ? documentByName(path) : undefined;
  const bytes = byName ? new Uint8Array() : readPlayerFile(path, MAX_BYTES);
  const document = byName ?? documentOf(bytes, basename(path));
  if (document)
    throw dataFault(`${nameOfFile(path, language)}: ${wordFileText[language].documents[document]}`);
  return decodeList(bytes);
}

/** In a folder, each file's name is a category. */
export function readListFiles(path: string, language: Language): ListFile[] {
  if (!statOf(path)?.isDirectory()) return [{ path, text: readText(path, language) }];
  return filesIn(path, language).map((file) => ({
    path: file,
    name: parse(file).name,
    text: readText(file, language),
  }));
}
