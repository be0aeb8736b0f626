/**
 * Writing a whole save at every move costs more as the match grows. So the moves of a long one are appended to
 * `saves/ID.log`, a line each, until the save is next written whole.
 */
import * as fs from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { createFile } from '../../platform/durable.js';
import type { Save } from '../records/results.js';
import { type Folder, MAX_STORED_BYTES } from './folder.js';
import { SAVE } from './schemas.js';

/** A save with fewer moves has no journal: it takes no longer to write than a line does. */
const LONG_MATCH = 500;

const lineSchema = v.object({
  /** The save that it follows. A kill can leave lines that a later save already has. */
  base: v.string(),
  kept: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** The whole save, but for the moves and times that were kept. */
  save: SAVE.schema,
});

function pathOf(folder: Folder, id: string): string {
  return folder.pathOf(`saves/${id}`).replace(/json$/, 'log');
}

function baseOf({ savedAt, moves }: Save): string {
  return `${savedAt} ${moves.length}`;
}

function readLines(path: string): string[] {
  try {
    return fs.statSync(path).size > MAX_STORED_BYTES ? [] : fs.readFileSync(path, 'utf8').split('\n');
  } catch {
    return [];
  }
}

/** Nothing for a line that a kill cut short. Its move was never shown. */
function parseLine(text: string): v.InferOutput<typeof lineSchema> | undefined {
  try {
    return v.parse(lineSchema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

function replaceFrom<Item>(items: Item[], kept: number, added: readonly Item[]): void {
  items.length = Math.min(items.length, kept);
  for (const item of added) items.push(item);
}

export function withJournal(folder: Folder, save: Save): Save {
  if (save.moves.length < LONG_MATCH) return save;
  const [moves, times] = [[...save.moves], [...(save.times ?? [])]];
  let last = save;
  for (const text of readLines(pathOf(folder, save.id))) {
    const line = parseLine(text);
    if (line?.base !== baseOf(save) || line.save.id !== save.id) continue;
    if (line.kept > moves.length) break;
    replaceFrom(moves, line.kept, line.save.moves);
    replaceFrom(times, line.kept, line.save.times ?? []);
    last = line.save;
  }
  return last === save ? save : { ...last, moves, times: last.times && times };
}

export function removeJournal(folder: Folder, id: string): void {
  try {
    if (fs.existsSync(pathOf(folder, id))) fs.unlinkSync(pathOf(folder, id));
  } catch {
    // Its lines follow a save that is no longer there, and are passed over.
  }
}

function appendAndSync(path: string, text: string): void {
  const descriptor = fs.openSync(path, 'a');
  try {
    fs.writeFileSync(descriptor, text);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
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
  if (written.moves.length < LONG_MATCH) return undefined;
  const [base, path] = [baseOf(written), pathOf(folder, written.id)];
  const files = [folder.pathOf(`saves/${written.id}`), path];
  let bytes = 0;

  function stampOf(): string | undefined {
    try {
      const stats = files.map((file) => fs.statSync(file, { throwIfNoEntry: false }));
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
      const text = `${JSON.stringify({ base, kept, save })}\n`;
      if (!isUntouched() || bytes + text.length > MAX_STORED_BYTES / 4) return false;
      stamp = undefined;
      try {
        if (bytes > 0) appendAndSync(path, text);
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
