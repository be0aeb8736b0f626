/** The `marks` command. */
import { reportText } from '../../../arcade/command-line.js';
import type { Call, ListRound } from '../../../arcade/contract.js';
import { checkTableOptions, outputPath, wantsCsv, writeOutput } from '../../../arcade/output.js';
import { listRounds } from '../../../arcade/records/list-rounds.js';
import { usageFault } from '../../../core/fault.js';
import type { Folder } from '../../../store/folder.js';
import { marksText } from '../messages/class.js';
import { classFolders, joinFolders, marksFor } from './marks-page.js';
import { pupilsOption } from './roster.js';
import { marksLines, marksSheet } from './sheet.js';

export async function marksCommand(call: Call): Promise<void> {
  const { context, language } = call;
  if (call.options.words === undefined) throw usageFault(marksText[language].needsWords);
  checkTableOptions(call);
  const roster = await pupilsOption(call);
  const found: [Folder, ListRound[]][] = [];
  for (const folder of classFolders(context.folder))
    found.push([folder, (await listRounds(call, folder)) ?? []]);
  const marks = await marksFor(context, joinFolders(found), roster);
  if (wantsCsv(call)) {
    const { csvText } = await import('../../../arcade/csv.js');
    return writeOutput(call, csvText(call, marksSheet(marks, language), true));
  }
  const isFile = outputPath(call) !== undefined;
  const look = isFile ? { ...context.look(), color: false, emphasis: false } : context.look();
  const width = (isFile ? undefined : context.terminal.size()?.columns) ?? Infinity;
  const pupils = marks.pupils.map(({ name, mark, right, played }) => ({ name, mark, right, played }));
  writeOutput(
    call,
    reportText(call, { pupils, words: marks.words }, () => marksLines(look, marks, width)),
  );
}
