/** Where a command's file format goes: to standard output, or with `--output` to a file, whole or not at all. */
import { dataFault, usageFault } from '../core/fault.js';
import { LIST_OPTIONS, excludes, onlyWith, textOption } from './command-line.js';
import type { Call } from './contract.js';
import { outputText } from './messages/commands.js';
import { sheetsText } from './messages/sheets.js';
import { usageText } from './messages/usage.js';
import { nameOfFile } from './views/faults.js';

/** A file is held in memory until it is whole. */
const MOST_MEGABYTES = 256;

/** Nothing for standard output. A file that cannot be written is refused before any work is done. */
export function outputPath(call: Call): string | undefined {
  const path = textOption(call, 'output');
  if (path === undefined || path === '-') return undefined;
  if (path === '') throw usageFault(usageText[call.language].missingValue('--output'));
  const inputs = [...call.args, ...['words', 'pupils'].map((name) => textOption(call, name) ?? '')];
  if (inputs.some((input) => call.files.isSame(input, path)))
    throw usageFault(outputText[call.language].isInput(nameOfFile(path, call.language)));
  call.files.checkWritable(path);
  return path;
}

export function writeOutput(call: Call, content: string | Uint8Array): void {
  const path = outputPath(call);
  if (path) call.files.write(path, content, { overwrites: true });
  else call.context.terminal.write(content);
}

type Output = { write: (text: string) => Promise<void>; finish: () => void };

/** For text made bit by bit. Standard output gets each at once, and a slow reader holds the writer back. */
export function openOutput(call: Call): Output {
  const path = outputPath(call);
  const parts: Buffer[] = [];
  let length = 0;
  return {
    async write(text) {
      if (path) {
        parts.push(Buffer.from(text));
        length += Buffer.byteLength(text);
      } else call.context.terminal.write(text);
      if (length > MOST_MEGABYTES * 2 ** 20)
        throw dataFault(outputText[call.language].tooMuch(MOST_MEGABYTES));
      await call.context.terminal.taken();
    },
    finish() {
      if (path) call.files.write(path, Buffer.concat(parts), { overwrites: true });
    },
  };
}

const BATCH_LENGTH = 32 * 1024;

/** Writes many small texts, a batch at a time. */
export async function writePieces(call: Call, pieces: Iterable<string>): Promise<void> {
  const output = openOutput(call);
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    await output.write(batch);
    batch = '';
  }
  await output.write(batch);
  output.finish();
}

/** A file named as a table is one, with no need for `--csv`. */
export function wantsCsv(call: Call): boolean {
  return Boolean(call.options.csv) || (!call.options.json && /\.csv$/i.test(outputPath(call) ?? ''));
}

/** Refuses bad options before any work is done. */
export function checkTableOptions(call: Call): void {
  excludes(call, 'csv', ['json']);
  if (/\.(xlsx?|ods)$/i.test(outputPath(call) ?? '')) throw usageFault(sheetsText[call.language].onlyCsv);
  if (call.options.separator !== undefined && !wantsCsv(call))
    throw usageFault(usageText[call.language].needs('separator', 'csv'));
  onlyWith(call, 'words', ['columns', 'encoding', ...LIST_OPTIONS]);
}
