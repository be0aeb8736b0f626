/** `words FILE`: how a list reads. */
import { report } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { previewLines } from '../views/preview.js';
import { type WordTest, warningsOf } from './read-list.js';
import { readListArgument } from './words-argument.js';

export function wordsCommand(call: Call, test: WordTest): void {
  const { language, context } = call;
  const [path] = call.args;
  const list = readListArgument(call, path, test);
  const skipped = list.skipped.map(({ fileName, line, why }) => ({ file: fileName, line, reason: why }));
  // The JSON has the skipped lines, but no place for a reading that was guessed.
  if (call.options.json) warningsOf(path, { ...list, skipped: [] }, language).forEach(context.warn);
  report(call, { words: list.words, skipped }, () =>
    previewLines(context.look(), list, context.terminal.size()?.columns ?? Infinity),
  );
}
