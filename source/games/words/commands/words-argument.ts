/** The `--words` argument, with the flags that say how to read it. */
import { choiceOption, report, textOption } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageText } from '../../../arcade/messages/usage.js';
import { usageFault } from '../../../core/fault.js';
import { excerpt } from '../../../core/text.js';
import { type ListFile, type OpenedList, choicesFor } from '../flow/list.js';
import { PARTS, READINGS } from '../formats/word-list.js';
import { wordFileText } from '../messages/word-file.js';
import { previewLines } from '../preview.js';
import { loadListFiles } from './list-files.js';
import { type ReadList, type WordTest, checkHasWords, readList, warningsOf } from './read-list.js';

async function flagsOf(call: Call, path: string): Promise<ListFile> {
  const encoding = textOption(call, 'encoding');
  if (encoding !== undefined && !(await import('./encoding.js')).isEncoding(encoding))
    throw usageFault(wordFileText[call.language].unknownEncoding(excerpt(encoding)));
  const reading = choiceOption(call, 'columns', READINGS);
  const named = PARTS.filter((part) => call.options[`${part}Column`] !== undefined);
  if (named.length === 0) return { path, encoding, reading };
  if (reading && reading !== 'clues')
    throw usageFault(usageText[call.language].conflict('columns', `${named[0]}-column`));
  return {
    path,
    encoding,
    columns: Object.fromEntries(named.map((part) => [part, textOption(call, `${part}Column`)])),
  };
}

/** The list as the flags say to read it, or else as the player once chose, with no warnings. It has a word. */
export async function readListArgument(
  call: Call,
  path: string,
  test: WordTest,
): Promise<ReadList & OpenedList> {
  const { files, language, context } = call;
  const file = await flagsOf(call, path);
  const choices = choicesFor({ settings: context.settings, files }, file);
  const loaded = await loadListFiles(files, path, language, choices);
  const list = readList(path, loaded, { ...test, ...choices }, language);
  checkHasWords(list, language);
  return { ...file, ...list, loaded };
}

/** The list to play, with a warning of what there is to say about it. */
export async function wordsArgument(call: Call, path: string, test: WordTest): Promise<OpenedList> {
  const { language } = call;
  if (path === '-') throw usageFault(wordFileText[language].noStandardInput);
  const list = await readListArgument(call, path, test);
  for (const warning of warningsOf(list, language)) call.context.warn(warning);
  return list;
}

export async function wordsCommand(call: Call, test: WordTest): Promise<void> {
  const { language, context } = call;
  const list = await readListArgument(call, call.args[0], test);
  const skipped = list.skipped.map(({ place, line, why }) => ({ file: place, line, reason: why }));
  // The JSON has the skipped lines, and says that a reading was guessed, but not how.
  if (call.options.json) warningsOf({ ...list, skipped: [] }, language).forEach(context.warn);
  report(call, { words: list.words, skipped, isSure: list.isSure }, () =>
    previewLines(
      context.look(),
      { ...list, notes: [...list.notes, ...list.doubts] },
      context.terminal.size()?.columns ?? Infinity,
    ),
  );
}
