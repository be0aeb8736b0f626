/** Unfinished matches in `saves/` and finished ones in `results/`, a file each, named by the match's id. */
import type { Finished, Save } from './results.js';
import type { Created, Folder } from './folder.js';
import { removeJournal, withJournal } from './journal.js';
import { withListStored } from './lists.js';
import { ID_PATTERN, RESULT, SAVE } from './schemas.js';

export function isFinished(folder: Folder, id: string): boolean {
  return folder.exists(`results/${id}`);
}

export function hasSave(folder: Folder, id: string): boolean {
  return folder.exists(`saves/${id}`);
}

export function readSave(folder: Folder, id: string): Save | undefined {
  return withJournal(folder, id, () => folder.read(`saves/${id}`, SAVE, (save) => save.id === id));
}

/** Oldest first. A save whose match has a result is what a kill or a second terminal left: it is not listed. */
export function listSaves(folder: Folder): Save[] {
  return folder
    .list('saves')
    .filter((id) => !isFinished(folder, id))
    .flatMap((id) => readSave(folder, id) ?? [])
    .sort((one, other) => one.startedAt - other.startedAt);
}

export function writeSave(folder: Folder, save: Save): boolean {
  const stored = withListStored(folder, save);
  const isWritten = stored !== undefined && folder.write(`saves/${save.id}`, stored);
  if (isWritten) removeJournal(folder, save.id);
  return isWritten;
}

export function removeSave(folder: Folder, id: string): boolean {
  const isRemoved = folder.remove(`saves/${id}`);
  if (isRemoved) removeJournal(folder, id);
  return isRemoved;
}

export function readResult(folder: Folder, id: string): Finished | undefined {
  return ID_PATTERN.test(id) ? folder.read(`results/${id}`, RESULT, (result) => result.id === id) : undefined;
}

export function removeResult(folder: Folder, id: string): boolean {
  return folder.remove(`results/${id}`);
}

export function createResult(folder: Folder, result: Finished): Created {
  const stored = withListStored(folder, result);
  return stored ? folder.create(`results/${result.id}`, stored) : 'failed';
}

/** By id. Their puzzles are stored as they are, so none may hold a long list of words. */
export function createResults(folder: Folder, results: ReadonlyMap<string, Finished>): Promise<Created[]> {
  return folder.createAll('results', results);
}

export function replaceResult(folder: Folder, result: Finished): Created {
  const stored = withListStored(folder, result);
  return stored && folder.write(`results/${result.id}`, stored) ? 'created' : 'failed';
}

/** A match has one result, whoever tries to write another. Its save goes only once the result is safe. */
export function recordResult(folder: Folder, result: Finished): Created {
  const created = createResult(folder, result);
  if (created !== 'failed') removeSave(folder, result.id);
  return created;
}
