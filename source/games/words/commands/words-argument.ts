/** The `--words` argument, with its `--columns` and `--encoding`. */
import { choiceOption, report, textOption } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageFault } from '../../../core/fault.js';
import { excerpt } from '../../../core/text.js';
import type { ListFile, OpenedList } from '../flow/list.js';
import { READINGS } from '../formats/word-list.js';
import { wordFileText } from '../messages/word-file.js';
import { previewLines } from '../preview.js';
import { isEncoding } from './encoding.js';
import { type ReadList, type WordTest, readList, warningsOf } from './read-list.js';

/** The list as `--columns` says to read it, with no warnings. */
export async function readListArgument(
  call: Call,
  path: string,
  test: WordTest,
): Promise<ReadList & ListFile> {
  const encoding = textOption(call, 'encoding');
  if (encoding !== undefined && !isEncoding(encoding))
    throw usageFault(wordFileText[call.language].unknownEncoding(excerpt(encoding)));
  const file = { path, encoding, reading: choiceOption(call, 'columns', READINGS) };
  return { ...file, ...readList(call.files, path, { ...test, ...file, language: call.language }) };
}

/** The list to play, with a warning of what there is to say about it. */
export async function wordsArgument(call: Call, path: string, test: WordTest): Promise<OpenedList> {
  const { language } = call;
  if (path === '-') throw usageFault(wordFileText[language].noStandardInput);
  const list = await readListArgument(call, path, test);
  for (const warning of warningsOf(path, list, language)) call.context.warn(warning);
  return list;
}

export async function wordsCommand(call: Call, test: WordTest): Promise<void> {
  const { language, context } = call;
  const [path] = call.args;
  const list = await readListArgument(call, path, test);
  const skipped = list.skipped.map(({ fileName, line, why }) => ({ file: fileName, line, reason: why }));
  // The JSON has the skipped lines, but no place for a reading that was guessed.
  if (call.options.json) warningsOf(path, { ...list, skipped: [] }, language).forEach(context.warn);
  report(call, { words: list.words, skipped }, () =>
    previewLines(context.look(), list, context.terminal.size()?.columns ?? Infinity),
  );
}
