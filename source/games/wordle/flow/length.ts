import { textOption } from '../../../arcade/command-line.js';
import type { Call } from '../../../arcade/contract.js';
import { usageFault } from '../../../core/fault.js';
import { excerpt, parseInteger } from '../../../core/text.js';
import { LENGTHS, type Length } from '../engine/rules.js';
import { wordleText } from '../messages/play.js';

export function lengthOption(call: Call): Length | undefined {
  const typed = textOption(call, 'length');
  if (typed === undefined) return undefined;
  if (typed.trim().toLowerCase() === 'any') return 'any';
  const length = parseInteger(typed) ?? 0;
  if (length >= LENGTHS.least && length <= LENGTHS.most) return length;
  throw usageFault(wordleText[call.language].badLength(excerpt(typed)));
}
