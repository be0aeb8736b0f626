/** The player's own files, on this machine. */
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Fault, dataFault, errorCode } from '../core/fault.js';
import { SHAREABLE, createFile, replaceFile, sleep } from '../store/durable.js';
import type { FileFacts, PlayerFiles } from '../world/world.js';
import { homeFolder } from './data-folder.js';

const CHUNK_BYTES = 64 * 1024;

function readChunk(descriptor: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, chunk);
    } catch (error) {
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      // Another program left standard input non-blocking: wait a moment for more.
      sleep(10);
    }
  }
}

/** All that a descriptor holds, or nothing as soon as that proves to be more than `limit` bytes. */
function readUpTo(descriptor: number, limit: number): Buffer | undefined {
  if (fstatSync(descriptor).size > limit) return undefined;
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let total = 0; total <= limit;) {
    const length = readChunk(descriptor, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, length)));
    total += length;
  }
  return undefined;
}

/** A path typed or dropped into a prompt, where no shell takes off its quotes or reads its `~`. */
export function typedPath(typed: string): string {
  const text = typed.trim();
  const quoted = /^(['"])(.*)\1$/.exec(text)?.[2];
  const path = quoted ?? (process.platform === 'win32' ? text : text.replace(/\\(.)/g, '$1'));
  // The player's answers are coming from standard input, so `-` is only a file name.
  return path === '-' ? './-' : path.replace(/^~(?=[\\/])/, (tilde) => homeFolder() ?? tilde);
}

/** A file that the player named, or standard input for `-`. Any trouble is a `Fault` that names it. */
function readPlayerFile(path: string, limit: number): Buffer {
  let descriptor = 0;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    const bytes = readUpTo(descriptor, limit);
    if (!bytes) throw dataFault({ key: 'tooLarge', path, limit });
    return bytes;
  } catch (error) {
    throw error instanceof Fault ? error : dataFault({ key: 'cannotRead', path, code: errorCode(error) });
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

function replaceKeepingMode(path: string, content: string | Uint8Array, mode: number): void {
  try {
    replaceFile(dirname(path), path, content, mode);
  } catch (error) {
    // Windows refuses to rename over a file that is open as if it were not ours. Opening it tells the two apart.
    if (errorCode(error) === 'EPERM') closeSync(openSync(path, 'r+'));
    throw error;
  }
  // The umask has had its say on the new file, and may have taken away what the old one allowed.
  if (statSync(path).mode !== mode) chmodSync(path, mode);
}

/** Writes a file that the player named, whole or not at all. False if there is one, and `overwrites` is off. */
function writePlayerFile(
  path: string,
  content: string | Uint8Array,
  { overwrites }: { overwrites: boolean },
): boolean {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return createFile(dirname(path), path, content, SHAREABLE);
    if (!overwrites) return false;
    // A device or a pipe has nothing to lose, and must stay what it is. A link stays a link.
    if (stats.isFile()) replaceKeepingMode(realpathSync(path), content, stats.mode);
    else writeFileSync(path, content);
    return true;
  } catch (error) {
    throw dataFault({ key: 'cannotWrite', path, code: errorCode(error) });
  }
}

function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [first, second] = [one, other].map((path) => statSync(path, { bigint: true }));
  return first.isFile() && first.ino === second.ino && first.dev === second.dev;
}

function checkWritable(path: string): void {
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw dataFault({ key: 'cannotWrite', path, code: errorCode(error) });
  }
}

function factsOf(path: string): FileFacts | undefined {
  try {
    const stats = statSync(path);
    return {
      kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other',
      size: stats.size,
      modifiedAt: Math.floor(stats.mtimeMs),
    };
  } catch {
    // Reading it will say what is wrong.
    return undefined;
  }
}

function namesIn(path: string): string[] {
  try {
    return readdirSync(path);
  } catch (error) {
    throw dataFault({ key: 'cannotRead', path, code: errorCode(error) });
  }
}

function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    throw dataFault({ key: 'cannotRead', path, code: errorCode(error) });
  }
}

export const PLAYER_FILES: PlayerFiles = {
  read: readPlayerFile,
  write: writePlayerFile,
  checkWritable,
  facts: factsOf,
  list: namesIn,
  isSame: isSameFile,
  real: realPath,
  absolute: (path) => resolve(path),
  typedPath,
};
