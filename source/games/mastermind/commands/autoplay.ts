import { integerOption, report } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageText } from '../../../arcade/messages/usage.js';
import { decimal } from '../../../core/catalogue.js';
import { secondsFromNow } from '../../../core/clock.js';
import { createProgress } from '../../../ui/line/progress.js';
import { DEFAULT_CONFIG, countCodes } from '../engine/rules.js';
import { mastermindText } from '../messages/play.js';
import { autoplay } from '../solver/autoplay.js';
import { configOptions } from './config-options.js';

const MAX_SAMPLE = 100_000;

export function autoplayMastermind(call: Call): void {
  const { language } = call;
  const text = mastermindText[language];
  const config = configOptions(call, DEFAULT_CONFIG);
  const sampleSize = integerOption(call, 'games', 1, MAX_SAMPLE);
  const progress = createProgress(call.context);
  const stopwatch = secondsFromNow(call.context.clock);
  const { plays, ...totals } = autoplay(config, {
    seed: call.context.flags.seed,
    sampleSize,
    onProgress: progress.update,
  });
  progress.finish();
  const seconds = stopwatch();
  const { games, guesses, worst, sampled } = totals;
  report(call, { ...totals, seconds, plays }, () => [
    text.setup(config),
    text.played(games, guesses, decimal(guesses / games, 4, language), worst),
    ...(sampled ? [text.sampled(countCodes(config))] : []),
    usageText[language].took(decimal(seconds, 1, language)),
  ]);
}
