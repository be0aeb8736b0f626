import { existsSync } from 'node:fs';
import type { Language } from '../../../core/language.js';
import { excerpt } from '../../../core/text.js';
import { faultIn, readPlayerFile } from '../../../platform/files.js';
import type { Layout } from '../buscaminas.js';
import { MAX_BOARD_BYTES, looksLikeBoardId, parseBoard } from '../formats/board.js';
import { describeFormatProblem } from '../messages/formats.js';

/** A `BOARD` argument: a file, `-` for standard input, a Tatham ID or a share code. */
export function readBoard(argument: string, language: Language): Layout {
  const isId = looksLikeBoardId(argument) && !existsSync(argument);
  const layout = parseBoard(isId ? Buffer.from(argument) : readPlayerFile(argument, MAX_BOARD_BYTES));
  if (layout.ok) return layout.value;
  throw faultIn(isId ? excerpt(argument) : argument, describeFormatProblem(layout.error, language));
}
