/** The studies of stored games, kept in `cache/` so that each game is gone over once. It may be deleted freely. */
import * as v from 'valibot';
import { VERSION } from '../../../../core/version.js';
import { type Cache, readCache, writeCache } from '../../../../store/cache.js';
import type { Folder } from '../../../../store/folder.js';
import { PATTERNS } from '../../explain/patterns/names.js';
import type { Study } from '../engine/study.js';

const CACHE: Cache = { name: 'cache/patterns', layout: 1 };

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

/** Another version of the program may find other patterns, so its studies are passed over. */
export function readStudies(folder: Folder): Studies {
  return new Map(
    readCache(folder, CACHE).flatMap(([program, key, study]) =>
      program === VERSION ? [[key, study] as const] : [],
    ),
  );
}

export function writeStudies(folder: Folder, studies: Studies): void {
  writeCache(
    folder,
    CACHE,
    [...studies].map((entry) => [VERSION, ...entry]),
  );
}
