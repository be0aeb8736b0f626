/** `export` and `import`. */
import { report, textOption } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { settingsText } from '../arcade/messages/settings.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { usageText } from '../arcade/messages/usage.js';
import { backupText, makeBackup } from '../arcade/storage/backup.js';
import { describeBackupProblem, exportToFolder, importFile } from '../arcade/transfer.js';
import { nameOfFile } from '../arcade/views/faults.js';
import { onExit } from '../platform/exit.js';
import { dataFault, usageFault } from '../platform/fault.js';
import { writePlayerFile } from '../platform/files.js';
import { writeError, writeOut } from '../platform/output.js';
import { runWithProgress } from '../platform/progress.js';

const SPREADSHEET = /\.(?:csv|tsv|xlsx?|ods)$/i;

export async function exportData(call: Call): Promise<void> {
  const { language } = call;
  const output = textOption(call, 'output');
  if (output !== undefined && call.args.length > 0) throw usageFault(usageText[language].excessArguments);
  if (output === '') throw usageFault(usageText[language].missingValue('--output'));
  const named = output ?? call.args.at(0);
  const path = named ?? '-';
  if (SPREADSHEET.test(path)) throw usageFault(sheetsText[language].exportIsJson(nameOfFile(path, language)));
  // Nobody wants it all on the screen: there it goes to a file, as from the menu.
  if (named === undefined && process.stdout.isTTY)
    return writeOut(`${await runWithProgress(exportToFolder(call.context))}\n`);
  const backup = await runWithProgress(makeBackup(call.context.folder));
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

export async function importData(call: Call): Promise<void> {
  const forget = onExit(() => writeError(`\n${settingsText[call.language].importStopped}\n`));
  const { imported, sentences } = await runWithProgress(importFile(call.context, call.args[0])).finally(
    forget,
  );
  const { complete, ...counts } = imported;
  report(call, counts, () => sentences);
}
