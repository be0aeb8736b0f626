import { integerOption, report } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageText } from '../../../arcade/messages/usage.js';
import { decimal } from '../../../core/catalogue.js';
import { secondsFromNow } from '../../../core/clock.js';
import { dataFault } from '../../../core/fault.js';
import { clamp, range } from '../../../core/lists.js';
import { newId } from '../../../store/ids.js';
import { createProgress } from '../../../ui/line/progress.js';
import { consult } from '../../../world/coach.js';
import type { Batch } from '../dealing/autoplay.js';
import { autoplayCoach } from '../dealing/coach.js';
import { TOOL_DEFAULTS, dealOptions, startOption } from '../play/deal-options.js';
import { toolsText } from './messages.js';

const MAX_GAMES = 100_000_000;
const MAX_THREADS = 256;
/** About this many cells go to a thread at a time. */
const BATCH_CELLS = 10_000;

/** Wilson's 95% interval for a share of wins. */
function interval(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (wins + (z * z) / 2) / (games + z * z);
  const half = (z / (games + z * z)) * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}

export async function autoplayMines(call: Call): Promise<void> {
  const text = toolsText[call.language];
  const { shape, deal } = dealOptions(call, TOOL_DEFAULTS);
  const games = integerOption(call, 'games', 1, MAX_GAMES) ?? 1000;
  // A corner is the best first guess; where an opening is promised, a little way in opens more.
  const inset = deal === 'safe' || deal === 'random' ? 0 : 3;
  const start = startOption(call, shape) ?? {
    row: Math.min(inset, shape.height >> 1),
    column: Math.min(inset, shape.width >> 1),
  };
  const seed = call.context.flags.seed ?? newId();
  const batchSize = Math.ceil(BATCH_CELLS / (shape.width * shape.height));
  const threads = clamp(
    integerOption(call, 'threads', 1, MAX_THREADS) ?? call.context.coaches.cores(),
    1,
    Math.ceil(games / batchSize),
  );
  const progress = createProgress(call.context);
  const stopwatch = secondsFromNow(call.context.clock);
  let [next, done, wins] = [0, 0, 0];

  async function work(): Promise<void> {
    const thread = call.context.coaches.openThread();
    while (next < games) {
      const request: Batch = { shape, deal, start, seed, from: next, to: Math.min(games, next + batchSize) };
      next = request.to;
      const won = await new Promise<number | undefined>((resolve) =>
        thread.ask(consult(autoplayCoach, request), resolve),
      );
      if (won === undefined) throw dataFault(text.cannotDeal);
      wins += won;
      done += request.to - request.from;
      progress.update(done, games);
    }
    thread.close();
  }

  await Promise.all(range(threads).map(work));
  progress.finish();
  const seconds = stopwatch();
  const bounds = interval(wins, games);
  const [rate, low, high] = [wins / games, ...bounds].map((share) => decimal(100 * share, 2, call.language));
  report(call, { games, wins, seconds, interval: bounds, threads, seed }, () => [
    text.won(wins, games, rate, low, high),
    usageText[call.language].took(decimal(seconds, 1, call.language)),
  ]);
}
