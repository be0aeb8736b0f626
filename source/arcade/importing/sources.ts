/** The files that some paths stand for: themselves, or all that their folders hold. */
import { join } from 'node:path';
import { Fault, dataFault } from '../../core/fault.js';
import type { Language } from '../../core/language.js';
import type { Task } from '../../core/task.js';
import type { FileFacts, PlayerFiles } from '../../world/world.js';
import { importText } from '../messages/import.js';
import { describeFault } from '../views/faults.js';

const MOST_FILES = 100_000;

/** `isNamed` is false for one that was found in a folder. */
export type Source = { readonly path: string; readonly isNamed: boolean; readonly facts?: FileFacts };

export type Skipped = { readonly path: string; readonly reason: string };

/** Folders are read at any depth, once each however they are linked, and without their hidden files. */
export function* findSources(
  files: PlayerFiles,
  paths: readonly string[],
  language: Language,
): Task<{ sources: Source[]; skipped: Skipped[] }> {
  const text = importText[language];
  const sources: Source[] = [];
  const skipped: Skipped[] = [];
  const visited = new Set<string>();

  function namesIn(path: string, isNamed: boolean): string[] {
    try {
      const real = files.real(path);
      if (visited.has(real)) return [];
      visited.add(real);
      return files.list(path).filter((name) => !name.startsWith('.'));
    } catch (error) {
      if (isNamed || !(error instanceof Fault)) throw error;
      skipped.push({ path, reason: describeFault(error, language) });
      return [];
    }
  }

  function* visit(path: string, isNamed: boolean): Task<void> {
    const facts = path === '-' ? undefined : files.facts(path);
    // A path that was mistyped stops it all, with the reason that reading it gives.
    if (isNamed && !facts && path !== '-') files.read(path, 0);
    if (facts?.kind === 'folder')
      for (const name of namesIn(path, isNamed).sort())
        yield* visit(join(path, name).replace(/^-$/, './-'), false);
    else if (facts?.kind === 'other' && !isNamed) skipped.push({ path, reason: text.notAFile });
    else if (sources.push({ path, isNamed, facts }) > MOST_FILES) throw dataFault(text.tooMany(MOST_FILES));
    yield;
  }

  for (const path of new Set(paths)) yield* visit(path, true);
  return { sources, skipped };
}
