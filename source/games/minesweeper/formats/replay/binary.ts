/** Which binary format a file is in, by its content. */
import { fail } from '../../../../core/result.js';
import { foreignFormatOf } from '../foreign.js';
import type { Parsed } from '../problem.js';
import { looksLikeAvf, readAvf } from './avf.js';
import { readBytes } from './bytes.js';
import { looksLikeEvf, readEvf } from './evf.js';
import { looksLikeRmv, readRmv } from './rmv.js';
import type { Tape } from './tape.js';

/** Nothing unless it is a binary replay, sound or damaged, or in a format that can be named. */
export function parseBinaryReplay(bytes: Uint8Array): Parsed<Tape> | undefined {
  if (looksLikeRmv(bytes)) return readBytes(bytes, 'RMV', readRmv);
  const avf = looksLikeAvf(bytes) ? readBytes(bytes, 'AVF', readAvf) : undefined;
  if (avf?.ok) return avf;
  const format = foreignFormatOf(bytes);
  if (format) return fail({ key: 'foreign', format });
  return looksLikeEvf(bytes) ? readBytes(bytes, 'EVF', readEvf) : avf;
}
