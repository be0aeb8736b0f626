/** `export` and `import`. */
import { report, textOption } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { settingsText } from '../arcade/messages/settings.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { usageText } from '../arcade/messages/usage.js';
import { backupText, makeBackup } from '../arcade/storage/backup.js';
import { describeBackupProblem, exportToFolder, importFile } from '../arcade/transfer.js';
import { nameOfFile } from '../arcade/views/faults.js';
import { dataFault, usageFault } from '../platform/fault.js';
import { writePlayerFile } from '../platform/files.js';
import { writeOut } from '../platform/output.js';

const SPREADSHEET = /\.(?:csv|tsv|xlsx?|ods)$/i;

export function exportData(call: Call): void {
  const { language } = call;
  const output = textOption(call, 'output');
  if (output !== undefined && call.args.length > 0) throw usageFault(usageText[language].excessArguments);
  if (output === '') throw usageFault(usageText[language].missingValue('--output'));
  const named = output ?? call.args.at(0);
  const path = named ?? '-';
  if (SPREADSHEET.test(path)) throw usageFault(sheetsText[language].exportIsJson(nameOfFile(path, language)));
  // Nobody wants it all on the screen: there it goes to a file, as from the menu.
  if (named === undefined && process.stdout.isTTY) return writeOut(`${exportToFolder(call.context)}\n`);
  const backup = makeBackup(call.context.folder);
  const text = backupText(backup);
  if (text === undefined) throw dataFault(describeBackupProblem('tooLarge', language));
  if (path === '-') return writeOut(text);
  const name = nameOfFile(path, language);
  if (!writePlayerFile(path, text, { overwrites: Boolean(call.options.force) }))
    throw dataFault(settingsText[language].exportExists(name));
  const counts = {
    players: backup.players.length,
    results: backup.results.length,
    saves: backup.saves.length,
    practice: backup.practice?.flatMap(({ attempts }) => attempts).length,
  };
  report(call, { path, ...counts }, () => [settingsText[language].exported(name)]);
}

export function importData(call: Call): void {
  const { imported, sentences } = importFile(call.context, call.args[0]);
  const { complete, ...counts } = imported;
  report(call, counts, () => sentences);
}
