/** Export and import, for the menu and the commands alike. They throw a `Fault` that names the cause. */
import { decodeText } from '../core/decode.js';
import { dataFault } from '../core/fault.js';
import type { Language } from '../core/language.js';
import type { Task } from '../core/task.js';
import { printable } from '../core/text.js';
import { type BackupProblem, MAX_BACKUP_BYTES, keepBackup, makeBackup } from '../store/backup.js';
import { type Imported, importBackup } from '../store/import.js';
import { parseBackup } from '../store/schemas.js';
import { gatherSummaries } from '../store/summaries.js';
import type { PlayerFiles } from '../world/world.js';
import type { Context } from './contract.js';
import { practiceText } from './messages/match.js';
import { settingsText } from './messages/settings.js';
import { systemText } from './messages/system.js';
import { nameOfFile } from './views/faults.js';

type Owner = Pick<Context, 'folder' | 'language'>;

export function describeBackupProblem(problem: BackupProblem, language: Language): string {
  const text = systemText[language];
  return problem === 'tooLarge' ? text.backupTooLarge(MAX_BACKUP_BYTES) : text.notSaved;
}

export function* exportToFolder({ folder, language }: Owner): Task<string> {
  const path = keepBackup(folder, yield* makeBackup(folder));
  if (!path.ok) throw dataFault(describeBackupProblem(path.error, language()));
  return settingsText[language()].exported(printable(path.value));
}

/** The whole file is checked before anything is stored. */
export function* importFile(
  { folder, language }: Owner,
  files: PlayerFiles,
  path: string,
): Task<{ imported: Imported; sentences: string[] }> {
  const text = settingsText[language()];
  const backup = yield* parseBackup(decodeText(files.read(path, MAX_BACKUP_BYTES)));
  if (typeof backup === 'string')
    throw dataFault((backup === 'newer' ? text.newerBackup : text.notBackup)(nameOfFile(path, language())));
  const imported = yield* importBackup(folder, backup);
  if (!imported.complete) throw dataFault(text.importIncomplete);
  // Brings the cache up to date now, so that the next list is quick.
  yield* gatherSummaries(folder);
  const { players, results, saves, practice = 0, renamed } = imported;
  const news = [
    ...(players + results + saves > 0 ? [text.imported(players, results, saves)] : []),
    ...(practice > 0 ? [practiceText[language()].imported(practice)] : []),
  ];
  return {
    imported,
    sentences: [
      ...(news.length > 0 ? news : [text.nothingNew]),
      ...renamed.map(({ from, to }) => text.renamed(from, to)),
    ],
  };
}
