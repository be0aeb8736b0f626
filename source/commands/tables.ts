/** What `history` and `ranking` share: one table, as text, JSON or CSV, on standard output or in a file. */
import { reportText } from '../arcade/command-line.js';
import type { Call } from '../arcade/contract.js';
import type { Sheet } from '../arcade/csv.js';
import { openOutput, outputPath, wantsCsv } from '../arcade/output.js';
import { printableJson } from '../core/text.js';
import {
  type Figures,
  type Records,
  type Summary,
  isAssisted,
  isImported,
  pointsOf,
} from '../store/results.js';
import type { Look } from '../ui/text/look.js';

/** Some rows of a table. Only the form that is asked for is made. */
export type Forms = {
  readonly json: () => readonly unknown[];
  /** `width` is the terminal's, and missing for a pipe or a file. */
  readonly lines: (look: Look, width: number | undefined) => readonly string[];
  readonly sheet: () => Sheet | Promise<Sheet>;
};

/** Each part goes out before the next is made, so a reader that wants only the first rows waits for no more. */
export async function writeTableInParts(call: Call, parts: Iterable<Forms>): Promise<void> {
  const output = openOutput(call);
  const isFile = outputPath(call) !== undefined;
  const look = isFile ? { ...call.context.look(), color: false, emphasis: false } : call.context.look();
  const width = isFile || look.screenReader ? undefined : call.context.terminal.size()?.columns;
  const csv = wantsCsv(call) ? await import('../arcade/csv.js') : undefined;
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
    imported: isImported(result) || undefined,
    bbbv: figures?.work,
    clicks: figures?.clicks,
  };
}
