/**
 * Writing a whole save at every move costs more as the match grows. So the moves of a long one are appended to
 * `saves/ID.log`, a line each, until the save is next written whole.
 */
import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { PRIVATE, createFile } from './durable.js';
import { errorCode } from '../core/fault.js';
import type { Save } from './results.js';
import { type Folder, MAX_STORED_BYTES } from './folder.js';
import { JOURNAL_LINE, makeStored, parseStored } from './schemas.js';

/** A save with fewer moves has no journal: it takes no longer to write than a line does. */
const LONG_MATCH = 500;
/** With no sync a line is much quicker, so every save has a journal. A short one keeps a visitor within their quota. */
const MOST_UNSYNCED_LINES = 100;

function pathOf(folder: Folder, id: string): string {
  return folder.pathOf(`saves/${id}`, 'log');
}

function baseOf({ savedAt, moves }: Save): string {
  return `${savedAt} ${moves.length}`;
}

/** No lines if there is no journal, and nothing if it cannot be read. */
function readLines(path: string): string[] | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    const fits = stats.isFile() && stats.size <= MAX_STORED_BYTES;
    return fits ? readFileSync(path, 'utf8').trimEnd().split('\n') : undefined;
  } catch (error) {
    return errorCode(error) === 'ENOENT' ? [] : undefined;
  }
}

function replaceFrom<Item>(items: Item[], kept: number, added: readonly Item[]): void {
  items.length = Math.min(items.length, kept);
  for (const item of added) items.push(item);
}

/** Nothing if a line is damaged or missing: the moves after it would be played on the wrong board. */
function withLines(save: Save, lines: readonly string[]): Save | undefined {
  const [moves, times] = [[...save.moves], [...(save.times ?? [])]];
  let last = save;
  for (const [index, text] of lines.entries()) {
    const line = parseStored(text, JOURNAL_LINE);
    // A kill can cut the last line short. Its move was never shown.
    if (line === 'damaged' && index > 0 && index === lines.length - 1) break;
    if (typeof line === 'string' || line.id !== save.id) return undefined;
    const { base, kept, ...step } = line;
    if (base !== baseOf(save)) return save;
    if (kept > moves.length) return undefined;
    replaceFrom(moves, kept, step.moves);
    replaceFrom(times, kept, step.times ?? []);
    last = step;
  }
  return last === save ? save : { ...last, moves, times: last.times && times };
}

/** The save that `read` gives, with the moves appended since. A damaged journal is reported, and gives nothing. */
export function withJournal(folder: Folder, id: string, read: () => Save | undefined): Save | undefined {
  // The journal comes first: if another terminal writes the save in between, that has all of these lines.
  const lines = readLines(pathOf(folder, id));
  const save = read();
  if (!save) return undefined;
  return (lines && withLines(save, lines)) ?? void folder.reject(`saves/${id}`, 'log');
}

export function removeJournal(folder: Folder, id: string): void {
  try {
    if (existsSync(pathOf(folder, id))) unlinkSync(pathOf(folder, id));
  } catch {
    // Its lines follow a save that is no longer there, and are passed over.
  }
}

function appendAndSync(path: string, text: string): void {
  const descriptor = openSync(path, 'a');
  try {
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export type Journal = {
  /** Whether the files are as this process left them. It reads neither. */
  isUntouched: () => boolean;
  /** False if the save must be written whole instead. */
  append: (kept: number, save: Save) => boolean;
};

/** For a save that has just been written whole. Nothing if it is too short to need one. */
export function openJournal(folder: Folder, written: Save): Journal | undefined {
  if (folder.syncsSaves && written.moves.length < LONG_MATCH) return undefined;
  const [base, path] = [baseOf(written), pathOf(folder, written.id)];
  const files = [folder.pathOf(`saves/${written.id}`), path];
  let bytes = 0;
  let linesLeft = folder.syncsSaves ? Infinity : MOST_UNSYNCED_LINES;

  function stampOf(): string | undefined {
    try {
      const stats = files.map((file) => statSync(file, { throwIfNoEntry: false }));
      return stats.map((each) => `${each?.ino} ${each?.size} ${each?.mtimeMs}`).join();
    } catch {
      return undefined;
    }
  }

  let stamp = stampOf();
  const isUntouched = (): boolean => stamp !== undefined && stamp === stampOf();
  return {
    isUntouched,
    append(kept, save) {
      const text = makeStored({ ...save, base, kept });
      if (!isUntouched() || linesLeft-- <= 0 || bytes + text.length > MAX_STORED_BYTES / 4) return false;
      stamp = undefined;
      try {
        if (!folder.syncsSaves) appendFileSync(path, text, { mode: PRIVATE });
        else if (bytes > 0) appendAndSync(path, text);
        else if (!createFile(join(folder.root, 'tmp'), path, text)) return false;
      } catch {
        return false;
      }
      bytes += text.length;
      stamp = stampOf();
      return true;
    },
  };
}
