/** `export` and `import`. */
import { report, textOption } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { settingsText } from '../arcade/messages/settings.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { usageText } from '../arcade/messages/usage.js';
import { describeBackupProblem, exportToFolder, importFile } from '../arcade/transfer.js';
import { nameOfFile } from '../arcade/views/faults.js';
import { dataFault, usageFault } from '../core/fault.js';
import { backupText, makeBackup } from '../store/backup.js';
import { runWithProgress } from '../ui/line/progress.js';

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
  if (named === undefined && call.context.terminal.size())
    return call.context.terminal.write(
      `${await runWithProgress(call.context, exportToFolder(call.context))}\n`,
    );
  const backup = await runWithProgress(call.context, makeBackup(call.context.folder));
  const text = backupText(backup);
  if (text === undefined) throw dataFault(describeBackupProblem('tooLarge', language));
  if (path === '-') return call.context.terminal.write(text);
  const name = nameOfFile(path, language);
  if (!call.files.write(path, text, { overwrites: Boolean(call.options.force) }))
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
  const forget = call.context.onExit(() =>
    call.context.terminal.writeError(`\n${settingsText[call.language].importStopped}\n`),
  );
  const { imported, sentences } = await runWithProgress(
    call.context,
    importFile(call.context, call.files, call.args[0]),
  ).finally(forget);
  const { complete, ...counts } = imported;
  report(call, counts, () => sentences);
}
