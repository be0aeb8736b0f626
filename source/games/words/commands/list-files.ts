/** The files of a list, one or a folder's, as text or as tables. */
import { basename, join, parse } from 'node:path';
import { systemText } from '../../../arcade/messages/system.js';
import { nameOfFile } from '../../../arcade/views/faults.js';
import { dataFault } from '../../../core/fault.js';
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { splitLines } from '../../../core/text.js';
import type { PlayerFiles } from '../../../world/world.js';
import { documentByName, documentOf } from '../formats/bytes.js';
import { GARBLED } from '../formats/cells.js';
import { MAX_CHARACTERS, MAX_UNPACKED, type WordFile } from '../formats/word-file.js';
import { wordFileText } from '../messages/word-file.js';

/** For all the files of a folder together. UTF-16 takes two bytes a character. */
const MAX_BYTES = 2 * MAX_CHARACTERS + 2;
const MAX_FILES = 200;
/** A folder's lists are its files of the first of these kinds that it has. */
const KINDS = [/\.txt$/i, /\.(?:csv|tsv|json)$/i, /\.(?:xlsx|ods|kvtml)$/i];

/** `garbled` gives, in any encoding, the first line whose letters did not come out. */
export type LoadedFile = WordFile & {
  readonly path: string;
  readonly garbled?: (encoding: string) => string;
};

/** `encoding` is obeyed. `ifGarbled` is used only where it is needed, since a file may have been saved anew. */
export type Decoding = { readonly encoding?: string; readonly ifGarbled?: string };

function limitOf(path: string): number {
  return documentByName(path) === 'zip' ? MAX_UNPACKED : MAX_BYTES;
}

/** Sorted, so that a seed deals the same word anywhere. Hidden files and Office's lock files are left out. */
function filesIn(files: PlayerFiles, folder: string, language: Language): string[] {
  const text = wordFileText[language];
  const name = nameOfFile(folder, language);
  const visible = files.list(folder).filter((file) => !/^(?:\.|~\$)/.test(file));
  const chosen =
    KINDS.map((kind) => visible.filter((file) => kind.test(file))).find(({ length }) => length) ?? [];
  if (chosen.length > MAX_FILES) throw dataFault(`${name}: ${text.tooManyFiles(MAX_FILES)}`);
  const paths = chosen.sort().map((file) => join(folder, file));
  const found = paths.filter((path) => (files.facts(path)?.kind ?? 'file') === 'file');
  if (found.length === 0) throw dataFault(`${name}: ${text.noFiles}`);
  if (sum(found.map((path) => files.facts(path)?.size ?? 0)) > limitOf(found[0]))
    throw dataFault(systemText[language].tooLarge(name, limitOf(found[0])));
  return found;
}

async function decoded(
  bytes: Uint8Array,
  { encoding, ifGarbled }: Decoding,
): Promise<Omit<LoadedFile, 'path'>> {
  const { decodeList } = await import('./encoding.js');
  const text = decodeList(bytes, encoding);
  // The old Macintosh's ñ and ó are Windows' dashes, and MS-DOS's á is its hard space.
  const mayBeOld = text.length === bytes.length && !/[áéíóúñ]/.test(text);
  const isGarbled = (line: string): boolean =>
    GARBLED.test(line) || (mayBeOld && /[a-z][–—\u00a0][a-z]/.test(line));
  const index = encoding || !isGarbled(text) ? -1 : splitLines(text).findIndex(isGarbled);
  if (index < 0) return { text };
  if (ifGarbled) return { text: decodeList(bytes, ifGarbled) };
  return { text, garbled: (other) => splitLines(decodeList(bytes, other))[index] ?? '' };
}

async function loadFile(
  files: PlayerFiles,
  path: string,
  language: Language,
  decoding: Decoding,
): Promise<LoadedFile> {
  const refusal = (why: string): Error => dataFault(`${nameOfFile(path, language)}: ${why}`);
  const { documents } = wordFileText[language];
  const byName = (files.facts(path)?.size ?? 0) > MAX_BYTES ? documentByName(path) : undefined;
  const bytes = byName && byName !== 'zip' ? undefined : files.read(path, limitOf(path));
  const kind = bytes ? documentOf(bytes, basename(path)) : byName;
  if (bytes && !kind) return { path, ...(await decoded(bytes, decoding)) };
  if (!bytes || (kind !== 'zip' && kind !== 'kvtml' && kind !== 'flat-ods'))
    throw refusal(documents[kind as keyof typeof documents]);
  const { readKvtml, readOdsContent, readZip } = await import('../formats/documents.js');
  const { text = '', garbled } = kind === 'zip' ? {} : await decoded(bytes, decoding);
  const tables = await (kind === 'zip'
    ? readZip(bytes)
    : (kind === 'kvtml' ? readKvtml : readOdsContent)(text));
  if (!tables.ok) throw refusal(documents[tables.error]);
  return { path, tables: tables.value, garbled };
}

/** In a folder, each file's name is a category. Throws a `Fault` for a file that holds no list. */
export async function loadListFiles(
  files: PlayerFiles,
  path: string,
  language: Language,
  decoding: Decoding,
): Promise<LoadedFile[]> {
  if (files.facts(path)?.kind !== 'folder') return [await loadFile(files, path, language, decoding)];
  const loaded: LoadedFile[] = [];
  for (const file of filesIn(files, path, language))
    loaded.push({ ...(await loadFile(files, file, language, decoding)), name: parse(file).name });
  return loaded;
}
