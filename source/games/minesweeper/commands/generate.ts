import { choiceOption, integerOption } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { newId } from '../../../arcade/storage/ids.js';
import { middleOf } from '../../../core/grid.js';
import { nthSeed } from '../../../core/random.js';
import { dataFault } from '../../../platform/fault.js';
import { outputTaken, writeOut } from '../../../platform/output.js';
import { createProgress } from '../../../platform/progress.js';
import { dealMines } from '../dealing/deal.js';
import { toolsText } from '../messages/tools.js';
import { writeBoard } from './boards.js';
import { TOOL_DEFAULTS, dealOptions, startOption } from './deal-options.js';

const MAX_COUNT = 10_000_000;
const WRITE_EVERY_MS = 100;

export async function generate(call: Call): Promise<void> {
  const { shape, deal } = dealOptions(call, TOOL_DEFAULTS);
  const count = integerOption(call, 'count', 1, MAX_COUNT) ?? 1;
  const format = choiceOption(call, 'to', ['text', 'tatham', 'code'] as const) ?? 'text';
  const start = startOption(call, shape) ?? middleOf(shape);
  const seed = call.context.flags.seed ?? newId();
  const progress = createProgress();
  let pending = '';
  let written = performance.now();

  for (let index = 0; index < count; index++) {
    const mines = dealMines(shape, deal, start, nthSeed(seed, index));
    if (mines) {
      const board = writeBoard(
        { mines, start: mines[start.row][start.column] ? undefined : start },
        format,
        call,
      );
      pending += `${format === 'text' && index > 0 ? '\n' : ''}${board}\n`;
    }
    if (!mines || index === count - 1 || performance.now() - written > WRITE_EVERY_MS) {
      progress.finish();
      writeOut(pending);
      await outputTaken();
      [pending, written] = ['', performance.now()];
      progress.update(index + 1, count);
    }
    if (!mines) throw dataFault(toolsText[call.language].cannotDeal);
  }
  progress.finish();
}
