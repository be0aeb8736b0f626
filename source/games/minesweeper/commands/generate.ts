import { choiceOption, excludes, integerOption } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { openOutput } from '../../../arcade/output.js';
import { newId } from '../../../store/ids.js';
import { middleOf } from '../../../core/grid.js';
import { nthSeed } from '../../../core/random.js';
import { dataFault } from '../../../core/fault.js';
import { createProgress } from '../../../ui/line/progress.js';
import { layoutFrom } from '../buscaminas.js';
import { dealMines } from '../dealing/deal.js';
import { makePosition } from '../formats/position.js';
import { teachingText } from '../explain/messages/teaching.js';
import { toolsText } from './messages.js';
import { PATTERNS, type Pattern } from '../explain/patterns/step.js';
import { writeBoard } from './boards.js';
import { SIZE_FLAGS, TOOL_DEFAULTS, dealOptions, startOption } from '../play/deal-options.js';

const MAX_COUNT = 10_000_000;
const WRITE_EVERY_MS = 100;

/** `make` gives nothing where the search fails, and `failure` says why. */
type Maker = {
  readonly make: (seed: string) => string | undefined;
  readonly between: string;
  readonly failure: string;
};

function boardMaker(call: Call): Maker {
  const { shape, deal } = dealOptions(call, TOOL_DEFAULTS);
  const format = choiceOption(call, 'to', ['text', 'tatham', 'code'] as const) ?? 'text';
  const start = startOption(call, shape) ?? middleOf(shape);
  return {
    make(seed) {
      const mines = dealMines(shape, deal, start, seed);
      return mines && String(writeBoard(layoutFrom(mines, start), format, call));
    },
    between: format === 'text' ? '\n' : '',
    failure: toolsText[call.language].cannotDeal,
  };
}

/** Without a size, each pattern comes from the boards that the drills use. */
async function drillMaker(call: Call, pattern: Pattern): Promise<Maker> {
  excludes(call, 'pattern', ['to', 'start', 'deal', 'logic']);
  const hasSize = ['level', ...SIZE_FLAGS].some((name) => call.options[name] !== undefined);
  const shape = hasSize ? dealOptions(call, { ...TOOL_DEFAULTS, deal: 'safe' }).shape : undefined;
  const { generateDrill, searchDrill } = await import('../school/drills/generate.js');
  return {
    make(seed) {
      const drill = shape ? searchDrill(pattern, seed, shape) : generateDrill(pattern, seed);
      return drill && makePosition(drill.view, drill.flags);
    },
    between: '\n',
    failure: teachingText[call.language].noDrill(pattern),
  };
}

export async function generate(call: Call): Promise<void> {
  const pattern = choiceOption(call, 'pattern', PATTERNS);
  const { make, between, failure } = pattern ? await drillMaker(call, pattern) : boardMaker(call);
  const count = integerOption(call, 'count', 1, MAX_COUNT) ?? 1;
  const seed = call.context.flags.seed ?? newId();
  const output = openOutput(call);
  const progress = createProgress(call.context);
  const { clock } = call.context;
  let pending = '';
  let written = clock.now();

  for (let index = 0; index < count; index++) {
    const made = make(nthSeed(seed, index));
    if (made) pending += `${index > 0 ? between : ''}${made}\n`;
    if (!made || index === count - 1 || clock.now() - written > WRITE_EVERY_MS) {
      progress.finish();
      await output.write(pending);
      [pending, written] = ['', clock.now()];
      progress.update(index + 1, count);
    }
    if (!made) throw dataFault(failure);
  }
  progress.finish();
  output.finish();
}
