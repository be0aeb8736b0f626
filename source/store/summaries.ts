/** The list of finished matches, through a cache that spares reading every file. It may be deleted freely. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Task, eachOf, finish } from '../core/task.js';
import { type Summary, oldestFirst, summarize } from './results.js';
import { type Cache, readCache, writeCache } from './cache.js';
import type { Folder } from './folder.js';
import { readResult } from './matches.js';

const CACHE: Cache = { name: 'cache/results', layout: 2 };

/** In the cache an entry is a row of these: names on each would triple its size. */
// prettier-ignore
const COLUMNS = [
  'id', 'game', 'player', 'variant', 'elapsedMs', 'hints', 'undos', 'chosen', 'daily', 'outcome', 'score',
  'endedAt', 'moveCount', 'stamp', 'lostAt', 'gaveUp',
] as const;

/** Few entries have the last columns, which are then left out. */
function toRow(entry: Summary): unknown[] {
  const row = COLUMNS.map((column) => entry[column]);
  return row.slice(0, row.findLastIndex((value) => value !== undefined) + 1);
}

/** In the order of `COLUMNS`. It runs for every result, so it is a literal and not a loop. */
function fromRow(row: never[]): Summary {
  return {
    id: row[0],
    game: row[1],
    player: row[2],
    variant: row[3],
    elapsedMs: row[4],
    hints: row[5],
    undos: row[6],
    chosen: row[7],
    daily: row[8],
    outcome: row[9],
    score: row[10],
    endedAt: row[11],
    moveCount: row[12],
    stamp: row[13],
    lostAt: row[14] ?? undefined,
    gaveUp: row[15],
  };
}

function stampOf(folder: Folder, id: string): number {
  try {
    const { size, mtimeMs } = statSync(folder.pathOf(`results/${id}`));
    return Math.round(mtimeMs * 1000) + size;
  } catch {
    return NaN;
  }
}

/** A file that changed since it was cached is read again. */
function* readSummaries(folder: Folder): Task<Summary[]> {
  const unread = new Set(folder.list('results'));
  const cached = readCache(folder, CACHE).map(fromRow);
  const entries = cached.filter(
    ({ id, stamp }) => unread.has(id) && stamp === stampOf(folder, id) && unread.delete(id),
  );
  const kept = entries.length;
  yield* eachOf([...unread], (id) => {
    const stamp = stampOf(folder, id);
    const result = readResult(folder, id);
    if (result) entries.push({ ...summarize(result), stamp });
  });
  if (entries.length > kept) entries.sort(oldestFirst);
  // Rewriting it costs more than reading a few new results again.
  if (kept < cached.length || entries.length - kept > Math.max(50, kept / 200))
    writeCache(folder, CACHE, entries.map(toRow));
  return entries;
}

/** The coarsest clock of a file system, FAT's. A change within it may leave a folder's time as it was. */
const TICK_MS = 2000;

const lastRead = new WeakMap<Folder, { changedAt: number; entries: readonly Summary[] }>();

/** When a result was last added, replaced or removed. Nothing if that is too recent to tell it from the next. */
function settledAt(folder: Folder): number | undefined {
  try {
    const { mtimeMs } = statSync(join(folder.root, 'results'));
    return Date.now() - mtimeMs > TICK_MS ? mtimeMs : undefined;
  } catch {
    return undefined;
  }
}

/** Everyone's results, oldest first. From one page to the next they are read again only if any has come or gone. */
export function* gatherSummaries(folder: Folder): Task<readonly Summary[]> {
  const changedAt = settledAt(folder);
  const known = lastRead.get(folder);
  if (known && known.changedAt === changedAt) return known.entries;
  const entries = yield* readSummaries(folder);
  if (changedAt !== undefined) lastRead.set(folder, { changedAt, entries });
  return entries;
}

export function listSummaries(folder: Folder): readonly Summary[] {
  return finish(gatherSummaries(folder));
}
