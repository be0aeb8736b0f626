import { type Config, type Row, countCodes } from '../engine/rules.js';
import { survey } from './halves.js';
import { type Packed, answer, answerOf, fillings, pack, scrambled } from './packed.js';

/** The secrets that fit the rows so far. `count` is exact; `codes` is a sample when it is shorter. */
export type Remaining = { count: number; codes: readonly Packed[] };

const MOST_LISTED = 100_000;
const SAMPLE_SIZE = 2000;

let listed: { key: string; codes: readonly Packed[] } | undefined;

/** Whether the configuration has few enough codes to keep them all in a list. */
export function isListable(config: Config): boolean {
  return countCodes(config) <= MOST_LISTED;
}

/** Every code of a listable configuration. The last list is kept. */
export function allCodes(config: Config): readonly Packed[] {
  const key = `${config.pegs} ${config.colors} ${config.repeats}`;
  if (listed?.key !== key) listed = { key, codes: scrambled(fillings(config, 0, config.pegs)) };
  return listed.codes;
}

function keepFitting(codes: readonly Packed[], row: Row): readonly Packed[] {
  const guess = pack(row.guess);
  const wanted = answerOf(row);
  return codes.filter((code) => answer(guess, code) === wanted);
}

/** `before`, what remained one row earlier, saves work and never changes the result. */
export function findRemaining(config: Config, rows: readonly Row[], before?: Remaining): Remaining {
  let codes: readonly Packed[];
  if (before && before.count === before.codes.length)
    codes = keepFitting(before.codes, rows[rows.length - 1]);
  else if (isListable(config)) codes = rows.reduce(keepFitting, allCodes(config));
  else {
    const found = survey(config, rows, SAMPLE_SIZE);
    return { count: found.count, codes: scrambled(found.codes) };
  }
  return { count: codes.length, codes };
}
