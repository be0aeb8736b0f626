/** Export, for the menu and the commands alike. It throws a `Fault` that names the cause. */
import { dataFault } from '../core/fault.js';
import type { Language } from '../core/language.js';
import type { Task } from '../core/task.js';
import { printable } from '../core/text.js';
import { type BackupProblem, MAX_BACKUP_BYTES, keepBackup, makeBackup } from '../store/backup.js';
import type { Context } from './contract.js';
import { settingsText } from './messages/settings.js';
import { systemText } from './messages/system.js';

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
