import {
  chmodSync,
  closeSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { excerpt } from '../core/text.js';
import { homeFolder } from './data-folder.js';
import { SHAREABLE, createFile, replaceFile } from './durable.js';
import { Fault, dataFault, errorCode } from './fault.js';
import { sleep } from './sleep.js';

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

/** What is wrong inside a file, after its name. Standard input needs no naming. */
export function faultIn(path: string, problem: string): Fault {
  return dataFault(path === '-' ? problem : `${excerpt(path, 200)}: ${problem}`);
}

/** A file that the player named, or standard input for `-`. Any trouble is a `Fault` that names it. */
export function readPlayerFile(path: string, limit: number): Buffer {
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
export function writePlayerFile(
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
