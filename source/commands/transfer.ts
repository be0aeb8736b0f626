/** `export` and `import`. */
import { report, textOption } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { importPaths, importSentences } from '../arcade/importing/import.js';
import { loadImporters } from '../arcade/importing/replays.js';
import { importText } from '../arcade/messages/import.js';
import { settingsText } from '../arcade/messages/settings.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { usageText } from '../arcade/messages/usage.js';
import { nickArgument } from '../arcade/players/sign-in.js';
import { REMEMBERED_PLAYER } from '../arcade/settings/general.js';
import { describeBackupProblem, exportToFolder } from '../arcade/transfer.js';
import { nameOfFile } from '../arcade/views/faults.js';
import { dataFault, usageFault } from '../core/fault.js';
import { backupText, makeBackup } from '../store/backup.js';
import type { Player } from '../store/player.js';
import { findPlayer, listPlayers, registerPlayer } from '../store/players.js';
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

/** `--player`, who is created if new, or at a keyboard whoever asked to be remembered. */
function ownerOfReplays({ context, language }: Call): Player | undefined {
  const { folder, flags, settings, terminal } = context;
  if (flags.player === undefined)
    return listPlayers(folder).find(
      ({ id }) => terminal.hasKeyboard && id === settings.own(REMEMBERED_PLAYER),
    );
  const nick = nickArgument(flags.player, context);
  if (!findPlayer(folder, nick)) registerPlayer(folder, nick, null);
  const player = findPlayer(folder, nick);
  if (!player) throw dataFault(importText[language].incomplete);
  return player;
}

export async function importData(call: Call): Promise<void> {
  const { context, files, args, language } = call;
  const importers = await loadImporters(context.games);
  const task = importPaths(context, { files, paths: args, importers, owner: () => ownerOfReplays(call) });
  const forget = context.onExit(() => context.terminal.writeError(`\n${importText[language].stopped}\n`));
  const done = await runWithProgress(context, task).finally(forget);
  const { knownReplays, ...counts } = done.brought;
  report(call, counts, () => importSentences(done, language));
}
