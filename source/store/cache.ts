/** Rows worked out from the results, kept in a file. One that is missing, damaged or of another layout is empty. */
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from './durable.js';
import { type Folder, MAX_STORED_BYTES } from './folder.js';
import { FORMAT_VERSION } from './schemas.js';

/** `layout` goes up whenever its columns change. Its rows hold only ASCII. */
export type Cache = { readonly name: string; readonly layout: number };

/** Any change to the text changes this, so a damaged cache is rebuilt without checking it field by field. */
function checksum(bytes: Buffer): number {
  let value = 0;
  const words = bytes.length - (bytes.length % 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let index = 0; index < words; index += 4) value = (Math.imul(value, 31) + view.getInt32(index)) | 0;
  return bytes.subarray(words).reduce((total, byte) => (Math.imul(total, 31) + byte) | 0, value);
}

function firstLine({ layout }: Cache, rows: Buffer): string {
  return `{"version":${FORMAT_VERSION},"layout":${layout},"checksum":${checksum(rows)},"rows":\n`;
}

export function readCache(folder: Folder, cache: Cache): never[][] {
  try {
    if (statSync(folder.pathOf(cache.name)).size > MAX_STORED_BYTES) return [];
    const bytes = readFileSync(folder.pathOf(cache.name));
    const start = bytes.indexOf('\n') + 1;
    const rows = bytes.subarray(start, -2);
    return bytes.toString('latin1', 0, start) === firstLine(cache, rows)
      ? JSON.parse(rows.toString('latin1'))
      : [];
  } catch {
    return [];
  }
}

export function writeCache(folder: Folder, cache: Cache, rows: readonly (readonly unknown[])[]): void {
  const text = JSON.stringify(rows);
  try {
    for (const name of ['tmp', 'cache']) mkdirSync(join(folder.root, name), { recursive: true, mode: 0o700 });
    const content = `${firstLine(cache, Buffer.from(text))}${text}}\n`;
    replaceFile(join(folder.root, 'tmp'), folder.pathOf(cache.name), content);
  } catch {
    // Without a cache the lists are only slower.
  }
}
