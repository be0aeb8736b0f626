/** Which binary format a file is in, by its content. */
import { fail } from '../../../../core/result.js';
import type { ForeignFormat, Parsed } from '../problem.js';
import { looksLikeAvf, readAvf } from './avf.js';
import { readBytes } from './bytes.js';
import { looksLikeEvf, readEvf } from './evf.js';
import { looksLikeRmv, readRmv } from './rmv.js';
import type { Tape } from './tape.js';

/** How each begins, with a byte as the character of its number. */
/* eslint-disable no-control-regex */
const SIGNATURES: [ForeignFormat, RegExp][] = [
  ['MVF', /^\x11\x4d/],
  ['ZIP', /^PK\x03\x04/],
  ['gzip', /^\x1f\x8b\x08/],
  ['RAR', /^Rar!\x1a\x07/],
  ['7z', /^7z\xbc\xaf/],
  ['PNG', /^\x89PNG/],
  ['JPEG', /^\xff\xd8\xff/],
  ['GIF', /^GIF8[79]a/],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['AVI', /^RIFF.{4}AVI /s],
  ['MP4', /^\x00.{3}ftyp/s],
  ['WebM', /^\x1a\x45\xdf\xa3/],
  ['PDF', /^%PDF-/],
  ['Office', /^\xd0\xcf\x11\xe0/],
];
/** Before version 0.97 an MVF has no signature: it begins as an MBF of one of the three levels, and goes on. */
const OLD_MVF = /^(?:\x08\x08\x00\x0a|\x10\x10\x00\x28|\x1e\x10\x00\x63)/;
/* eslint-enable no-control-regex */
const LEAST_OLD_MVF_EXTRA = 100;

function foreignFormatOf(bytes: Uint8Array): ForeignFormat | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  if (OLD_MVF.test(head) && bytes.length > 2 * bytes[3] + LEAST_OLD_MVF_EXTRA) return 'MVF';
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}

/** Nothing unless it is a binary replay, sound or damaged, or in a format that can be named. */
export function parseBinaryReplay(bytes: Uint8Array): Parsed<Tape> | undefined {
  if (looksLikeRmv(bytes)) return readBytes(bytes, 'RMV', readRmv);
  const avf = looksLikeAvf(bytes) ? readBytes(bytes, 'AVF', readAvf) : undefined;
  if (avf?.ok) return avf;
  const format = foreignFormatOf(bytes);
  if (format) return fail({ key: 'foreign', format });
  return looksLikeEvf(bytes) ? readBytes(bytes, 'EVF', readEvf) : avf;
}
