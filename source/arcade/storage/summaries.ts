/** The list of finished matches, through a cache that spares reading every file. It may be deleted freely. */
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../../platform/durable.js';
import { type Summary, oldestFirst, summarize } from '../records/results.js';
import { type Folder, MAX_STORED_BYTES } from './folder.js';
import { readResult } from './matches.js';
import { FORMAT_VERSION } from './migrations.js';

const CACHE = 'cache/results';

/** A summary, and a stamp of the size and time of the file that it was read from. */
type Entry = Summary & { readonly stamp: number };

/** In the cache an entry is a row of these: names on each would triple its size. */
// prettier-ignore
const COLUMNS = [
  'id', 'game', 'player', 'variant', 'elapsedMs', 'hints', 'undos', 'chosen', 'daily', 'outcome', 'score',
  'endedAt', 'moveCount', 'stamp', 'lostAt', 'gaveUp',
] as const;

/** Few entries have the last columns, which are then left out. */
function toRow(entry: Entry): unknown[] {
  const row = COLUMNS.map((column) => entry[column]);
  return row.slice(0, row.findLastIndex((value) => value !== undefined) + 1);
}

/** In the order of `COLUMNS`. It runs for every result, so it is a literal and not a loop. */
function fromRow(row: never[]): Entry {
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

/** Any change to the text changes this, so a damaged cache is rebuilt without checking it field by field. */
function checksum(bytes: Buffer): number {
  let value = 0;
  const words = bytes.length - (bytes.length % 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let index = 0; index < words; index += 4) value = (Math.imul(value, 31) + view.getInt32(index)) | 0;
  return bytes.subarray(words).reduce((total, byte) => (Math.imul(total, 31) + byte) | 0, value);
}

function wrapped(entries: Buffer): string {
  return `{"version":${FORMAT_VERSION},"columns":${COLUMNS.length},"checksum":${checksum(entries)},"rows":\n`;
}

function readCache(folder: Folder): Entry[] {
  try {
    if (statSync(folder.pathOf(CACHE)).size > MAX_STORED_BYTES) return [];
    const bytes = readFileSync(folder.pathOf(CACHE));
    const start = bytes.indexOf('\n') + 1;
    const entries = bytes.subarray(start, -2);
    return bytes.toString('latin1', 0, start) === wrapped(entries)
      ? JSON.parse(entries.toString('latin1')).map(fromRow)
      : [];
  } catch {
    return [];
  }
}

function writeCache(folder: Folder, entries: readonly Entry[]): void {
  const text = JSON.stringify(entries.map(toRow));
  try {
    for (const name of ['tmp', 'cache']) mkdirSync(join(folder.root, name), { recursive: true, mode: 0o700 });
    replaceFile(join(folder.root, 'tmp'), folder.pathOf(CACHE), `${wrapped(Buffer.from(text))}${text}}\n`);
  } catch {
    // Without a cache the list is only slower.
  }
}

function stampOf(folder: Folder, id: string): number {
  try {
    const { size, mtimeMs } = statSync(folder.pathOf(`results/${id}`));
    return Math.round(mtimeMs * 1000) + size;
  } catch {
    return NaN;
  }
}

/** Everyone's results, oldest first. A file that changed since it was cached is read again. */
export function listSummaries(folder: Folder): Summary[] {
  const unread = new Set(folder.list('results'));
  const cached = readCache(folder);
  const entries = cached.filter(
    ({ id, stamp }) => unread.has(id) && stamp === stampOf(folder, id) && unread.delete(id),
  );
  const kept = entries.length;
  for (const id of unread) {
    const stamp = stampOf(folder, id);
    const result = readResult(folder, id);
    if (result) entries.push({ ...summarize(result), stamp });
  }
  if (entries.length > kept) entries.sort(oldestFirst);
  // Rewriting it costs more than reading a few new results again.
  if (kept < cached.length || entries.length - kept > Math.max(50, kept / 200)) writeCache(folder, entries);
  return entries;
}
