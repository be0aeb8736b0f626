/** `inspect` and `convert`. */
import { choiceOption, report } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageText } from '../../../arcade/messages/usage.js';
import { outputPath, writeOutput } from '../../../arcade/output.js';
import { dataFault, faultIn, usageFault } from '../../../core/fault.js';
import type { Position } from '../../../core/grid.js';
import { columns } from '../../../ui/text/layout.js';
import { type Layout, shapeOf } from '../buscaminas.js';
import { measure } from '../engine/measures.js';
import { MOST_PAR_CELLS, parOf } from '../engine/par/par.js';
import { BOARD_FORMATS, type BoardFormat, makeBoard } from '../formats/board.js';
import { describeFormatProblem } from '../formats/messages.js';
import { boardIn, readBoard, readSource } from '../play/arguments.js';
import { toolsText } from './messages.js';

/** A cell as JSON gives it: row then column, from 1. */
export function cellPair({ row, column }: Position): [number, number] {
  return [row + 1, column + 1];
}

export function writeBoard(layout: Layout, format: BoardFormat, call: Call): Uint8Array | string {
  const made = makeBoard(layout, format);
  if (!made.ok) throw dataFault(describeFormatProblem(made.error, call.language));
  return made.value;
}

export function inspect(call: Call): void {
  const text = toolsText[call.language];
  const layout = readBoard(call, call.args[0]);
  const { width, height, mineCount } = shapeOf(layout.mines);
  const { bbbv, openings } = measure(layout.mines);
  const start = layout.start ? cellPair(layout.start) : null;
  const found = parOf(layout.mines);
  const rows = [
    [text.size, `${width}×${height}`],
    [text.mines, `${mineCount}`],
    ['3BV', `${bbbv}`],
    [text.openings, `${openings}`],
    [text.start, start?.join(',') ?? text.none],
    ['ZiNi', `${found?.zini ?? text.tooLarge(MOST_PAR_CELLS)}`],
    ['Par', `${found?.par ?? text.tooLarge(MOST_PAR_CELLS)}`],
  ];
  const clicks = {
    zini: found?.zini ?? null,
    par: found?.par ?? null,
    parMoves: found?.moves.map((move) => ({ kind: move.kind, cell: cellPair(move) })) ?? null,
  };
  report(call, { width, height, mines: mineCount, bbbv, openings, start, ...clicks }, () =>
    columns(rows, 'll'),
  );
}

/** A replay keeps its game in RAWVF, the one format that can hold it. */
async function convertToRawvf(call: Call): Promise<string> {
  const [{ parseRecording }, { rawvfPieces }] = await Promise.all([
    import('../formats/recording.js'),
    import('../formats/make-rawvf.js'),
  ]);
  const source = readSource(call, call.args[0]);
  const layout = boardIn(source, call.language);
  const recording = parseRecording(source.bytes);
  if (recording.ok) return [...rawvfPieces(recording.value)].join('');
  if (['no-game', 'no-replay'].includes(recording.error.key)) return `${writeBoard(layout, 'rawvf', call)}\n`;
  throw faultIn(source.name, describeFormatProblem(recording.error, call.language));
}

export async function convert(call: Call): Promise<void> {
  const format = choiceOption(call, 'to', BOARD_FORMATS);
  if (!format)
    throw usageFault(`${usageText[call.language].missingOption('to')} (${BOARD_FORMATS.join(', ')})`);
  if (!outputPath(call) && format === 'mbf' && call.context.terminal.size())
    throw usageFault(toolsText[call.language].binaryOutput);
  if (format === 'rawvf') return writeOutput(call, await convertToRawvf(call));
  const board = writeBoard(readBoard(call, call.args[0]), format, call);
  writeOutput(call, typeof board === 'string' ? `${board}\n` : board);
}
