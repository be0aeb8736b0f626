/** The studies of stored games, kept in `cache/` so that each game is gone over once. It may be deleted freely. */
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { type Folder, MAX_STORED_BYTES } from '../../../../arcade/storage/folder.js';
import { VERSION } from '../../../../core/version.js';
import { replaceFile } from '../../../../platform/durable.js';
import { PATTERNS } from '../../patterns/names.js';
import type { Study } from '../engine/study.js';

const CACHE = 'cache/patterns';

const studySchema = v.object({
  mistakes: v.array(
    v.object({
      drill: v.string(),
      move: v.number(),
      cause: v.picklist(['risk', 'pause']),
      pattern: v.picklist(PATTERNS),
    }),
  ),
  met: v.string(),
});

/** Unchecked, since only a few are needed before the first drill: `checked` reads one. */
export type Studies = Map<string, unknown>;

export function checked(study: unknown): Study | undefined {
  return v.is(studySchema, study) ? study : undefined;
}

/** Another version of the program may find other patterns, so its cache is passed over. */
export function readStudies(folder: Folder): Studies {
  try {
    if (statSync(folder.pathOf(CACHE)).size > MAX_STORED_BYTES) return new Map();
    const { program, studies } = JSON.parse(readFileSync(folder.pathOf(CACHE), 'utf8'));
    return new Map(program === VERSION ? studies : []);
  } catch {
    return new Map();
  }
}

export function writeStudies(folder: Folder, studies: Studies): void {
  try {
    for (const name of ['tmp', 'cache']) mkdirSync(join(folder.root, name), { recursive: true, mode: 0o700 });
    const text = JSON.stringify({ program: VERSION, studies: [...studies] });
    replaceFile(join(folder.root, 'tmp'), folder.pathOf(CACHE), `${text}\n`);
  } catch {
    // Without a cache the games are only gone over again.
  }
}
