/** Writes that a crash cannot leave half done. They throw the system's errors. */
import {
  closeSync,
  fsync,
  fsyncSync,
  linkSync,
  openSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { errorCode } from '../core/fault.js';

/** Blocks the thread, for the short waits of code that cannot await. */
export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

type Content = string | Uint8Array;

export const PRIVATE = 0o600;
/** For a file that the player takes away: their umask decides who may read it. */
export const SHAREABLE = 0o666;
/** About a second and a quarter in all. */
const RETRY_WAITS_MS = [10, 20, 40, 80, 160, 320, 640];

/** On Windows an antivirus, an indexer or a reader holds a file for a moment, and a change to it fails meanwhile. */
export function patiently(change: () => void, platform = process.platform): void {
  for (const wait of platform === 'win32' ? RETRY_WAITS_MS : []) {
    try {
      return change();
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error))) throw error;
      sleep(wait);
    }
  }
  change();
}

/** Not `rmSync`, which on Windows, from Node 23 to 24.13, does nothing under a path with an accent (nodejs/node#61067). */
export function removeFile(path: string): void {
  try {
    patiently(() => unlinkSync(path));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

function writeAndSync(path: string, content: Content, mode = PRIVATE): void {
  const descriptor = openSync(path, 'wx', mode);
  try {
    writeFileSync(descriptor, content);
    fsyncSync(descriptor);
  } catch (error) {
    removeFile(path);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a new name in a folder last. Windows cannot open a folder, and does not need to. */
function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    fsyncSync(descriptor);
  } catch {
    // Some file systems refuse. The file itself is already on disk.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function temporaryIn(scratch: string): string {
  return join(scratch, `${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

/** The content is whole and on disk in the folder `scratch` before `publish` gives it its real name. */
function throughTemporary(
  scratch: string,
  content: Content,
  publish: (temporary: string) => void,
  mode?: number,
): void {
  const temporary = temporaryIn(scratch);
  writeAndSync(temporary, content, mode);
  try {
    publish(temporary);
  } finally {
    removeFile(temporary);
  }
}

export function replaceFile(scratch: string, path: string, content: Content, mode?: number): void {
  throughTemporary(scratch, content, (temporary) => patiently(() => renameSync(temporary, path)), mode);
  syncFolder(dirname(path));
}

/** Gives a temporary file its real name, unless that is taken. */
function claim(temporary: string, path: string, content: Content, mode?: number): boolean {
  try {
    try {
      linkSync(temporary, path);
    } catch (error) {
      if (errorCode(error) === 'EEXIST') throw error;
      // FAT and some network drives have no hard links.
      writeAndSync(path, content, mode);
    }
    return true;
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
    return false;
  }
}

/** Whole or not at all if the process is killed, but it does not wait for the disk: a power cut may lose it. */
export function replaceFileUnsynced(scratch: string, path: string, content: Content): void {
  const temporary = temporaryIn(scratch);
  try {
    writeFileSync(temporary, content, { flag: 'wx', mode: PRIVATE });
    patiently(() => renameSync(temporary, path));
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}

/** Writes a file only if there is none: of several processes, exactly one gets `true`. */
export function createFile(scratch: string, path: string, content: Content, mode?: number): boolean {
  let created = true;
  throughTemporary(scratch, content, (temporary) => (created = claim(temporary, path, content, mode)), mode);
  syncFolder(dirname(path));
  return created;
}

async function writeAndSyncLater(path: string, content: Content): Promise<void> {
  const descriptor = openSync(path, 'wx', PRIVATE);
  try {
    writeFileSync(descriptor, content);
    await promisify(fsync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** `createFile` for some dozens of files. They are synced together, which takes the disk little longer than one. */
export async function createFiles(
  scratch: string,
  files: readonly (readonly [path: string, content: Content])[],
): Promise<boolean[]> {
  const temporaries = files.map(() => temporaryIn(scratch));
  const writes = files.map(([, content], index) => writeAndSyncLater(temporaries[index], content));
  await Promise.allSettled(writes);
  try {
    await Promise.all(writes);
    const created = files.map(([path, content], index) => claim(temporaries[index], path, content));
    new Set(files.map(([path]) => dirname(path))).forEach(syncFolder);
    return created;
  } finally {
    temporaries.forEach(removeFile);
  }
}
