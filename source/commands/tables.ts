/** What `history` and `ranking` share: one table, as text, JSON or CSV, on standard output or in a file. */
import { excludes, reportText } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { outputPath, writeOutput } from '../arcade/output.js';
import { type Records, type Figures, type Summary, isAssisted, pointsOf } from '../arcade/records/results.js';
import { usageFault } from '../platform/fault.js';
import type { Look } from '../ui/text/look.js';
import type { Cell } from './csv.js';

export type Sheet = { readonly headings: readonly string[]; readonly rows: readonly (readonly Cell[])[] };

/** Only the one that is asked for is made. `width` is the terminal's, and missing for a pipe or a file. */
type Forms = {
  readonly json: () => unknown;
  readonly lines: (look: Look, width: number | undefined) => readonly string[];
  readonly sheet: () => Sheet | Promise<Sheet>;
};

/** A file named as a table is one, with no need for `--csv`. */
function wantsCsv(call: Call): boolean {
  return Boolean(call.options.csv) || (!call.options.json && /\.csv$/i.test(outputPath(call) ?? ''));
}

/** Refuses bad options before any work is done. */
export function checkTableOptions(call: Call): void {
  const text = sheetsText[call.language];
  excludes(call, 'csv', ['json']);
  if (/\.(xlsx?|ods)$/i.test(outputPath(call) ?? '')) throw usageFault(text.onlyCsv);
  if (call.options.separator !== undefined && !wantsCsv(call))
    throw usageFault(text.needs('separator', 'csv'));
  if (call.options.columns !== undefined && call.options.words === undefined)
    throw usageFault(text.needs('columns', 'words'));
}

export async function writeTable(call: Call, { json, lines, sheet }: Forms): Promise<void> {
  if (wantsCsv(call)) {
    const { headings, rows } = await sheet();
    return (await import('./csv.js')).writeCsv(call, headings, rows);
  }
  const isFile = outputPath(call) !== undefined;
  const look = isFile ? { ...call.context.look(), color: false, emphasis: false } : call.context.look();
  const width = isFile || look.screenReader ? undefined : process.stdout.columns || undefined;
  writeOutput(
    call,
    reportText(call, call.options.json && json(), () => lines(look, width)),
  );
}

export function resultToJson(result: Summary, { nickOf }: Records, figures?: Figures): object {
  const { id, game, outcome, variant, moveCount, elapsedMs, chosen, daily, gaveUp = false } = result;
  return {
    id,
    game,
    player: nickOf(result.player),
    outcome,
    points: pointsOf(result),
    endedAt: new Date(result.endedAt).toISOString(),
    variant,
    moves: moveCount,
    elapsedMs,
    assisted: isAssisted(result),
    chosen,
    daily,
    gaveUp,
    bbbv: figures?.bbbv,
    clicks: figures?.clicks,
  };
}
