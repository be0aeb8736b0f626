/** What `history` and `ranking` share: one table, as text, JSON or CSV, on standard output or in a file. */
import { excludes, reportText } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import { sheetsText } from '../arcade/messages/sheets.js';
import { openOutput, outputPath } from '../arcade/output.js';
import { type Figures, type Records, type Summary, isAssisted, pointsOf } from '../store/results.js';
import { printableJson } from '../core/text.js';
import { usageFault } from '../core/fault.js';
import type { Look } from '../ui/text/look.js';
import type { Sheet } from './csv.js';

/** Some rows of a table. Only the form that is asked for is made. */
export type Forms = {
  readonly json: () => readonly unknown[];
  /** `width` is the terminal's, and missing for a pipe or a file. */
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
  for (const option of ['columns', 'encoding'])
    if (call.options[option] !== undefined && call.options.words === undefined)
      throw usageFault(text.needs(option, 'words'));
}

/** Each part goes out before the next is made, so a reader that wants only the first rows waits for no more. */
export async function writeTableInParts(call: Call, parts: Iterable<Forms>): Promise<void> {
  const output = openOutput(call);
  const isFile = outputPath(call) !== undefined;
  const look = isFile ? { ...call.context.look(), color: false, emphasis: false } : call.context.look();
  const width = isFile || look.screenReader ? undefined : call.context.terminal.size()?.columns;
  const csv = wantsCsv(call) ? await import('./csv.js') : undefined;
  let isFirst = true;
  for (const { json, lines, sheet } of parts) {
    if (csv) await output.write(csv.csvText(call, await sheet(), isFirst));
    else if (call.options.json)
      await output.write((isFirst ? '[' : ',') + printableJson(json()).slice(1, -1));
    else await output.write(reportText(call, undefined, () => lines(look, width)));
    isFirst = false;
  }
  if (call.options.json) await output.write(']\n');
  output.finish();
}

export function writeTable(call: Call, forms: Forms): Promise<void> {
  return writeTableInParts(call, [forms]);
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
    bbbv: figures?.work,
    clicks: figures?.clicks,
  };
}
