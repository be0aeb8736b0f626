/** The files of a list, one or a folder's, as text or as tables. */
import { basename, join, parse } from 'node:path';
import { systemText } from '../../../arcade/messages/system.js';
import { nameOfFile } from '../../../arcade/views/faults.js';
import { dataFault } from '../../../core/fault.js';
import type { Language } from '../../../core/language.js';
import { sum } from '../../../core/lists.js';
import { splitLines } from '../../../core/text.js';
import type { PlayerFiles } from '../../../world/world.js';
import { type Refused, documentByName, documentOf } from '../formats/bytes.js';
import { GARBLED } from '../formats/cells.js';
import { MAX_CHARACTERS, MAX_UNPACKED, type WordFile } from '../formats/word-file.js';
import { wordFileText } from '../messages/word-file.js';

/** For all the files of a folder together. UTF-16 takes two bytes a character. */
const MAX_BYTES = 2 * MAX_CHARACTERS + 2;
const MAX_FILES = 200;
/** A folder's lists are its files of the first of these kinds that it has. */
const KINDS = [/\.txt$/i, /\.(?:csv|tsv|json)$/i, /\.(?:xlsx|ods|kvtml)$/i];

/** `garbled` gives, in any encoding, the first line whose letters did not come out. */
type Contents = WordFile & { readonly garbled?: (encoding: string) => string };
export type LoadedFile = Contents & { readonly path: string };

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

async function decoded(bytes: Uint8Array, { encoding, ifGarbled }: Decoding): Promise<Contents> {
  const { decodeList } = await import('./encoding.js');
  const text = decodeList(bytes, encoding);
  // The old Macintosh's ñ and ó are Windows' dashes, and MS-DOS's á is its hard space.
  const mayBeOld = text.length === bytes.length && !/[áéíóúñ]/.test(text);
  // A stray NUL can make a short file pass for UTF-16, and then none of its Latin letters come out.
  const isLost = bytes.includes(0) && /\p{L}/u.test(text) && !/[a-z]/i.test(text);
  const isGarbled = (line: string): boolean =>
    isLost || GARBLED.test(line) || (mayBeOld && /[a-z][–—\u00a0][a-z]/.test(line));
  const index = encoding || !isGarbled(text) ? -1 : splitLines(text).findIndex(isGarbled);
  if (index < 0) return { text };
  if (ifGarbled) return { text: decodeList(bytes, ifGarbled) };
  return { text, garbled: (other) => splitLines(decodeList(bytes, other))[index] ?? '' };
}

async function load(files: PlayerFiles, path: string, decoding: Decoding): Promise<Contents | Refused> {
  const byName = (files.facts(path)?.size ?? 0) > MAX_BYTES ? documentByName(path) : undefined;
  if (byName && byName !== 'zip') return byName;
  const bytes = files.read(path, limitOf(path));
  const kind = documentOf(bytes, basename(path));
  if (!kind) return decoded(bytes, decoding);
  if (kind !== 'zip' && kind !== 'xml') return kind;
  const { readDocument } = await import('../formats/documents.js');
  const { text, garbled } = kind === 'xml' ? await decoded(bytes, decoding) : {};
  const tables = await readDocument(text ?? bytes);
  return tables.ok ? { tables: tables.value, garbled } : tables.error;
}

/** In a folder, each file's name is a category. Throws a `Fault` for a file that holds no list. */
export async function loadListFiles(
  files: PlayerFiles,
  path: string,
  language: Language,
  decoding: Decoding,
): Promise<LoadedFile[]> {
  const isFolder = files.facts(path)?.kind === 'folder';
  const loaded: LoadedFile[] = [];
  for (const file of isFolder ? filesIn(files, path, language) : [path]) {
    const contents = await load(files, file, decoding);
    if (typeof contents === 'string')
      throw dataFault(`${nameOfFile(file, language)}: ${wordFileText[language].documents[contents]}`);
    loaded.push({ ...contents, path: file, name: isFolder ? parse(file).name : undefined });
  }
  return loaded;
}
