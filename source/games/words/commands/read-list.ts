/** A player's list, read from its path, with what there is to tell about it. */
import { basename, join, parse } from 'node:path';
import { systemText } from '../../../arcade/messages/system.js';
import { nameOfFile } from '../../../arcade/views/faults.js';
import { dataFault } from '../../../core/fault.js';
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { excerpt } from '../../../core/text.js';
import type { PlayerFiles } from '../../../world/world.js';
import { documentByName, documentOf } from '../formats/bytes.js';
import {
  MAX_CHARACTERS,
  type ParsedList,
  type SkippedLine,
  type WordFile,
  parseWordFiles,
} from '../formats/word-file.js';
import type { Note, Reading } from '../formats/word-list.js';
import { describeNote, describeSkip, wordFileText } from '../messages/word-file.js';
import { decodeList } from './encoding.js';

// The files of a list: one, or those of a folder.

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
  return decodeList(bytes, encoding);
}

/** In a folder, each file's name is a category. */
function readListFiles(files: PlayerFiles, path: string, language: Language, encoding?: string): ListFile[] {
  if (files.facts(path)?.kind !== 'folder')
    return [{ path, text: readText(files, path, language, encoding) }];
  return filesIn(files, path, language).map((file) => ({
    path: file,
    name: parse(file).name,
    text: readText(files, file, language, encoding),
  }));
}

const MOST_REPORTED = 10;

/** A game's say on each word, which it gets in lower case with its accents, and its reason for turning one down. */
export type WordTest = { readonly isUsable: (word: string) => boolean; readonly whyUnusable?: string };

type ListRequest = WordTest & {
  readonly language: Language;
  readonly reading?: Reading;
  readonly encoding?: string;
};

/** `fileName` is given only in a folder. `why` and `sentence` are in the player's language. */
export type ReadList = {
  readonly words: ParsedList['words'];
  readonly skipped: readonly (SkippedLine & { fileName?: string; why: string; sentence: string })[];
  readonly notes: readonly (Note & { sentence: string })[];
};

function about(path: string, news: string, language: Language): string {
  return `${nameOfFile(path, language)}: ${news}`;
}

/** Some news, and the first of the skipped lines below it. */
function withLines(news: string, skipped: ReadList['skipped'], language: Language): string {
  const lines = skipped.slice(0, MOST_REPORTED).map(({ sentence }) => sentence);
  if (skipped.length > MOST_REPORTED) lines.push(wordFileText[language].more(skipped.length - MOST_REPORTED));
  return [news, ...lines].join('\n  ');
}

/** Throws a `Fault` unless the list has a word. */
export function readList(
  from: PlayerFiles,
  path: string,
  { language, whyUnusable, encoding, ...options }: ListRequest,
): ReadList {
  const text = wordFileText[language];
  const files = readListFiles(from, path, language, encoding);
  const list = parseWordFiles(files, options);
  if (!list.ok) {
    const { error } = list;
    throw dataFault(
      'file' in error
        ? about(files[error.file].path, text[error.key], language)
        : about(path, text[error.key](error.most), language),
    );
  }
  const names = files.map((file) => (file.name === undefined ? undefined : excerpt(basename(file.path))));
  const placed = (file: number, news: string): string => (names[file] ? `${names[file]}, ${news}` : news);
  const skipped = list.value.skipped.map((each) => {
    const why = describeSkip(each.reason, language, whyUnusable);
    const sentence = placed(each.file, text.line(each.line, each.text, why));
    return { ...each, fileName: names[each.file], why, sentence };
  });
  const { words, notes } = list.value;
  if (words.length === 0) {
    const news = about(path, skipped.length > 0 ? text.noneUsable : text.empty, language);
    throw dataFault(withLines(news, skipped, language));
  }
  return {
    words,
    skipped,
    notes: notes.map((note) => ({
      ...note,
      sentence: placed(note.file, describeNote(note, language)),
    })),
  };
}

/** What to say before a game: a reading that was guessed, and the lines left out, if more than a title was. */
export function warningsOf(path: string, { notes, skipped }: ReadList, language: Language): string[] {
  const guesses = [...new Set(notes.filter(({ key }) => key === 'guessed').map(({ sentence }) => sentence))];
  const news = about(path, wordFileText[language].skipped(skipped.length), language);
  return [
    ...guesses.slice(0, MOST_REPORTED).map((sentence) => about(path, sentence, language)),
    ...(skipped.some(({ reason }) => reason.key !== 'title') ? [withLines(news, skipped, language)] : []),
  ];
}
