/** The data folder: versioned JSON files. Nothing here throws; trouble is reported, once for each cause. */
import {
  type Dir,
  existsSync,
  mkdirSync,
  opendirSync,
  readFileSync,
  readdirSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import {
  SHAREABLE,
  createFile,
  createFiles,
  patiently,
  removeFile,
  replaceFile,
  replaceFileUnsynced,
} from './durable.js';
import { errorCode } from '../core/fault.js';
import { withLock } from './lock.js';
import { type Format, ID_PATTERN, makeStored, parseStored } from './schemas.js';

export const MAX_STORED_BYTES = 64 * 1024 * 1024;

/** The data folder of those who visit a room, inside the host's. */
export const ROOM_FOLDER = 'room';

const STALE_MS = 24 * 60 * 60 * 1000;

export type Trouble =
  | { readonly key: 'damaged' | 'damagedPlayer' | 'newer' | 'homeless'; readonly path: string }
  | { readonly key: 'unwritable'; readonly path: string; readonly code: string };

export type Created = 'created' | 'exists' | 'failed';

/** A `name` is a path inside the folder without its `.json`, such as `saves/k3x9`. */
export type Folder = {
  readonly root: string;
  /** False where one thread serves many players, and a wait for the disk at each move would hold them all up. */
  readonly syncsSaves: boolean;
  /** A data folder of its own inside this one, such as the room's. Its trouble is reported in the same way. */
  readonly inner: (name: string) => Folder;
  /** False from a refused change until the next one that works. */
  isWritable: () => boolean;
  pathOf: (name: string, extension?: string) => string;
  exists: (name: string) => boolean;
  /** The ids of the files in one subfolder. */
  list: (subfolder: string) => string[];
  /** Whether a subfolder has more files than that. It takes no longer for very many. */
  hasMoreThan: (subfolder: string, count: number) => boolean;
  /** Nothing if the file is missing, or if it is unreadable or `accepts` refuses it, which is reported. */
  read: <Value extends object>(
    name: string,
    format: Format<Value>,
    accepts?: (value: Value) => boolean,
  ) => Value | undefined;
  /** Reports a file whose content proved wrong after it was read. */
  reject: (name: string, extension?: string) => void;
  write: (name: string, value: object) => boolean;
  create: (name: string, value: object) => Created;
  /** The same for some dozens of values, by id, in one subfolder. It is much quicker than one by one. */
  createAll: (subfolder: string, values: ReadonlyMap<string, object>) => Promise<Created[]>;
  /** The same for a text that is made already, and is read as an export is: it may be of any size. */
  createExport: (name: string, text: string) => Created;
  remove: (name: string) => boolean;
  /** Frees the name of a damaged file, which stays beside it under another. */
  setAside: (name: string) => boolean;
  /** No other process gets to do the same until `work` returns. For a write that depends on what was read. */
  exclusively: <Value>(work: () => Value) => Value;
};

/** Clears what killed processes left behind. Anything recent may be another terminal's. */
function sweep(scratch: string): void {
  for (const name of readdirSync(scratch).filter((each) => each.endsWith('.tmp'))) {
    const stats = statSync(join(scratch, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > STALE_MS) removeFile(join(scratch, name));
  }
}

/** Nothing is written that could not be read back. */
function textOf(value: object): string {
  const text = makeStored(value);
  if (Buffer.byteLength(text) > MAX_STORED_BYTES) throw Object.assign(new Error('EFBIG'), { code: 'EFBIG' });
  return text;
}

export function openFolder(
  root: string | undefined,
  onTrouble: (trouble: Trouble) => void,
  { syncsSaves = true } = {},
): Folder {
  return root === undefined ? noFolder(onTrouble) : folderAt(root, onTrouble, syncsSaves);
}

function folderAt(root: string, onTrouble: (trouble: Trouble) => void, syncsSaves = true): Folder {
  const scratch = `${root}${sep}tmp`;
  const reported = new Set<string>();
  let isWritable = true;
  let isSwept = false;
  let isLocked = false;
  const pathOf = (name: string, extension = 'json'): string =>
    `${root}${sep}${sep === '/' ? name : name.replace('/', sep)}.${extension}`;

  function report(trouble: Trouble): undefined {
    if (!reported.has(trouble.path)) onTrouble(trouble);
    reported.add(trouble.path);
  }

  function refused(error: unknown): undefined {
    isWritable = false;
    return report({ key: 'unwritable', path: root, code: errorCode(error) });
  }

  function attempt<Value>(change: () => Value): Value | undefined {
    try {
      const value = change();
      isWritable = true;
      return value;
    } catch (error) {
      return refused(error);
    }
  }

  function succeeds(change: () => void): boolean {
    attempt(change);
    return isWritable;
  }

  /** The path of a file, with its folder made. */
  function prepared(name: string): string {
    for (const folder of [scratch, dirname(pathOf(name))])
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!isSwept) sweep(scratch);
    isSwept = true;
    return pathOf(name);
  }

  const read: Folder['read'] = (name, format, accepts = () => true) => {
    const path = pathOf(name);
    const damaged = (): undefined =>
      report({ key: format.kind === 'player' ? 'damagedPlayer' : 'damaged', path });
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) return undefined;
      const fits = stats.isFile() && stats.size <= MAX_STORED_BYTES;
      const value = fits ? parseStored(readFileSync(path, 'utf8'), format) : 'damaged';
      if (value === 'newer') return report({ key: 'newer', path });
      return value !== 'damaged' && accepts(value) ? value : damaged();
    } catch (error) {
      return existsSync(path) && errorCode(error) !== 'ENOENT' ? damaged() : undefined;
    }
  };

  function list(subfolder: string): string[] {
    const path = `${root}${sep}${subfolder}`;
    try {
      const names = readdirSync(path).filter((name) => name.endsWith('.json'));
      return names.map((name) => name.slice(0, -'.json'.length)).filter((name) => ID_PATTERN.test(name));
    } catch {
      if (existsSync(path)) report({ key: 'damaged', path });
      return [];
    }
  }

  function hasMoreThan(subfolder: string, count: number): boolean {
    let entries: Dir | undefined;
    try {
      entries = opendirSync(`${root}${sep}${subfolder}`);
      for (let seen = 0; entries.readSync(); seen++) if (seen === count) return true;
    } catch {
      // `list` reports a folder that cannot be read.
    } finally {
      entries?.closeSync();
    }
    return false;
  }

  function create(name: string, text: () => string, mode?: number): Created {
    return (
      attempt(() => (createFile(scratch, prepared(name), text(), mode) ? 'created' : 'exists')) ?? 'failed'
    );
  }

  const createAll: Folder['createAll'] = async (subfolder, values) => {
    try {
      prepared(`${subfolder}/any`);
      const files = [...values].map(([id, value]) => [pathOf(`${subfolder}/${id}`), textOf(value)] as const);
      const created = await createFiles(scratch, files);
      isWritable = true;
      return created.map((isNew) => (isNew ? 'created' : 'exists'));
    } catch (error) {
      refused(error);
      return Array<Created>(values.size).fill('failed');
    }
  };

  function exclusively<Value>(work: () => Value): Value {
    if (isLocked) return work();
    isLocked = true;
    try {
      return withLock(scratch, work);
    } finally {
      isLocked = false;
    }
  }

  return {
    root,
    syncsSaves,
    inner: (name) => folderAt(join(root, name), onTrouble),
    isWritable: () => isWritable,
    pathOf,
    list,
    hasMoreThan,
    read,
    exists: (name) => existsSync(pathOf(name)),
    reject: (name, extension) => report({ key: 'damaged', path: pathOf(name, extension) }),
    write(name, value) {
      const replace = !syncsSaves && dirname(name) === 'saves' ? replaceFileUnsynced : replaceFile;
      return succeeds(() => replace(scratch, prepared(name), textOf(value)));
    },
    create: (name, value) => create(name, () => textOf(value)),
    createAll,
    createExport: (name, text) => create(name, () => text, SHAREABLE),
    remove: (name) => !existsSync(pathOf(name)) || succeeds(() => removeFile(pathOf(name))),
    setAside: (name) =>
      succeeds(() => patiently(() => renameSync(pathOf(name), `${pathOf(name)}.${Date.now()}.damaged`))),
    exclusively,
  };
}

/** For a user who has no home: it holds nothing, and takes nothing. */
function noFolder(onTrouble: (trouble: Trouble) => void): Folder {
  let isWritable = true;

  function refuse<Answer>(answer: Answer): Answer {
    if (isWritable) onTrouble({ key: 'homeless', path: '' });
    isWritable = false;
    return answer;
  }

  return {
    syncsSaves: true,
    root: '',
    inner: () => noFolder(onTrouble),
    isWritable: () => isWritable,
    pathOf: () => '',
    list: () => [],
    hasMoreThan: () => false,
    read: () => undefined,
    exists: () => false,
    reject: () => undefined,
    write: () => refuse(false),
    create: () => refuse('failed'),
    createAll: (_, values) => Promise.resolve(refuse(Array<Created>(values.size).fill('failed'))),
    createExport: () => refuse('failed'),
    remove: () => true,
    setAside: () => false,
    exclusively: (work) => work(),
  };
}
