/** The files of a list: one, or those of a folder. */
import { basename, join, parse } from 'node:path';
import { systemText } from '../../../arcade/messages/system.js';
import { nameOfFile } from '../../../arcade/views/faults.js';
import { dataFault } from '../../../core/fault.js';
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import type { PlayerFiles } from '../../../world/world.js';
import { documentByName, documentOf } from '../formats/bytes.js';
import { MAX_CHARACTERS, type WordFile } from '../formats/word-file.js';
import { wordFileText } from '../messages/word-file.js';
import { decodeList } from './encoding.js';

/** For all the files of a folder together. UTF-16 takes two bytes a character. */
const MAX_BYTES = 2 * MAX_CHARACTERS + 2;
const MAX_FILES = 200;

export type ListFile = WordFile & { readonly path: string };

/**
 * Its `.txt` files or, if it has none, its tables. Sorted, so that a seed deals the same word anywhere. Hidden
 * files and Word's lock files are left out.
 */
function filesIn(files: PlayerFiles, folder: string, language: Language): string[] {
  const text = wordFileText[language];
  const name = nameOfFile(folder, language);
  const visible = files.list(folder).filter((file) => !/^(?:\.|~\$)/.test(file));
  const extension = visible.some((file) => /\.txt$/i.test(file)) ? /\.txt$/i : /\.(?:csv|tsv|json)$/i;
  const paths = visible
    .filter((file) => extension.test(file))
    .sort()
    .map((file) => join(folder, file));
  if (paths.length > MAX_FILES) throw dataFault(`${name}: ${text.tooManyFiles(MAX_FILES)}`);
  const found = paths.filter((path) => (files.facts(path)?.kind ?? 'file') === 'file');
  if (found.length === 0) throw dataFault(`${name}: ${text.noFiles}`);
  if (sum(found.map((path) => files.facts(path)?.size ?? 0)) > MAX_BYTES)
    throw dataFault(systemText[language].tooLarge(name, MAX_BYTES));
  return found;
}

function readText(files: PlayerFiles, path: string, language: Language, encoding?: string): string {
  const byName = (files.facts(path)?.size ?? 0) > MAX_BYTES ? documentByName(path) : undefined;
  const bytes = byName ? new Uint8Array() : files.read(path, MAX_BYTES);
  const document = byName ?? documentOf(bytes, basename(path));
  if (document)
    throw dataFault(`${nameOfFile(path, language)}: ${wordFileText[language].documents[document]}`);
  const text = decodeList(bytes, encoding);
  if (text === undefined)
    throw dataFault(`${nameOfFile(path, language)}: ${wordFileText[language]['not-text']}`);
  return text;
}

/** In a folder, each file's name is a category. */
export function readListFiles(
  files: PlayerFiles,
  path: string,
  language: Language,
  encoding?: string,
): ListFile[] {
  if (files.facts(path)?.kind !== 'folder')
    return [{ path, text: readText(files, path, language, encoding) }];
  return filesIn(files, path, language).map((file) => ({
    path: file,
    name: parse(file).name,
    text: readText(files, file, language, encoding),
  }));
}
