/** A player's list as it reads, with what there is to tell about it. */
import { basename } from 'node:path';
import { nameOfFile } from '../../../arcade/views/faults.js';
import { dataFault, usageFault } from '../../../core/fault.js';
import type { Language } from '../../../core/language.js';
import { excerpt } from '../../../core/text.js';
import { type ReadTable, columnNames } from '../formats/table.js';
import { type ParsedList, type SkippedLine, parseWordFiles } from '../formats/word-file.js';
import type { Choices } from '../formats/word-list.js';
import { describeDoubt, describeSkip, wordFileText } from '../messages/word-file.js';
import type { LoadedFile } from './list-files.js';

const MOST_REPORTED = 10;

/** A game's say on each word, which it gets in lower case with its accents, and its reason for turning one down. */
export type WordTest = { readonly isUsable: (word: string) => boolean; readonly whyUnusable?: string };

/** `place` names a file of a folder or a sheet of several. The sentences are in the player's language. */
export type ReadList = {
  readonly path: string;
  readonly words: ParsedList['words'];
  readonly skipped: readonly (SkippedLine & { place?: string; why: string; sentence: string })[];
  readonly tables: readonly (ReadTable & { place?: string })[];
  /** How it was read. */
  readonly notes: readonly string[];
  /** What was a guess, each with the flags that settle it. */
  readonly doubts: readonly string[];
  readonly isSure: boolean;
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

/** It may have no words. Throws a `Fault` if it is over a limit, or has no column such as one asked for. */
export function readList(
  path: string,
  files: readonly LoadedFile[],
  request: WordTest & Choices,
  language: Language,
): ReadList {
  const text = wordFileText[language];
  const list = parseWordFiles(files, request);
  if (!list.ok) {
    const { error } = list;
    throw dataFault(
      'file' in error
        ? about(files[error.file].path, text[error.key], language)
        : about(path, text[error.key](error.most), language),
    );
  }
  const fileName = (file: LoadedFile): string | undefined => file.name && excerpt(basename(file.path));
  const placed = (place: string | undefined, news: string): string => (place ? `${place}, ${news}` : news);
  const tables = list.value.tables.map((table) => ({
    ...table,
    place: [fileName(files[table.file]), excerpt(table.sheet ?? '')].filter(Boolean).join(', ') || undefined,
  }));
  const [first] = tables;
  if (first?.lacks !== undefined && tables.every(({ lacks }) => lacks !== undefined)) {
    const names = columnNames(first).map((name, index) => `${index + 1} (${excerpt(name, 20)})`);
    throw usageFault(
      about(path, text.noColumn(excerpt(first.lacks), names.slice(0, MOST_REPORTED).join(', ')), language),
    );
  }
  const skipped = list.value.skipped.map((each) => {
    const why = describeSkip(each.reason, language, request.whyUnusable);
    const { place } = tables[each.table];
    return { ...each, place, why, sentence: placed(place, text.line(each.line, each.text, why)) };
  });
  const notes = tables.flatMap(({ place, headerLine, isPicked, layout }) =>
    [
      ...(headerLine ? [text.header(headerLine)] : []),
      ...(isPicked ? [layout ? text.picked : text.leftOut] : []),
    ].map((note) => placed(place, note)),
  );
  const doubts = [
    ...files.flatMap((file) => (file.garbled ? placed(fileName(file), text.doubts.letters) : [])),
    ...tables.flatMap(({ place, doubt, layout }) =>
      doubt && layout ? placed(place, describeDoubt(doubt, layout.reading, language)) : [],
    ),
  ];
  return { path, words: list.value.words, skipped, tables, notes, doubts, isSure: doubts.length === 0 };
}

/** Throws a `Fault` unless the list has a word. */
export function checkHasWords({ path, words, skipped, doubts }: ReadList, language: Language): void {
  if (words.length > 0) return;
  const text = wordFileText[language];
  const news = about(path, skipped.length > 0 ? text.noneUsable : text.empty, language);
  throw dataFault(
    [
      withLines(news, skipped, language),
      ...doubts.slice(0, 1).map((doubt) => about(path, doubt, language)),
    ].join('\n'),
  );
}

/** What to say before a game: a reading that was guessed, and the lines left out, if more than a title was. */
export function warningsOf({ path, doubts, skipped }: ReadList, language: Language): string[] {
  const news = about(path, wordFileText[language].skipped(skipped.length), language);
  return [
    ...[...new Set(doubts)].slice(0, MOST_REPORTED).map((sentence) => about(path, sentence, language)),
    ...(skipped.some(({ reason }) => reason.key !== 'title') ? [withLines(news, skipped, language)] : []),
  ];
}
