import type { Day } from '../../../core/calendar.js';
import { range } from '../../../core/lists.js';
import type { Status } from '../../../core/match.js';
import { type Random, createRandom, pick, sample } from '../../../core/random.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { type Config, DEFAULT_CONFIG, LIMITS } from './limits.js';

export { DEFAULT_CONFIG, LIMITS, type Config };

/** One digit a peg, as players type it. */
export type Code = string;
/** Black: right colour in the right place. White: right colour in another place. */
export type Marks = { black: number; white: number };
export type Row = { guess: Code; marks: Marks };

export type ConfigProblem =
  | { key: 'pegsOutOfRange' | 'colorsOutOfRange' | 'triesOutOfRange'; least: number; most: number }
  | { key: 'tooFewColors'; pegs: number; colors: number };

export type CodeProblem =
  | { key: 'notDigits' }
  | { key: 'wrongLength'; pegs: number; length: number }
  | { key: 'colorNotInPlay'; digit: string; colors: number }
  | { key: 'repeatedColor'; digit: string };

/** The colours in order: the tenth is `0`, as on a keyboard. */
export const DIGITS = '1234567890';

export function checkConfig(config: Config): Result<Config, ConfigProblem> {
  for (const name of ['pegs', 'colors', 'tries'] as const) {
    const { least, most } = LIMITS[name];
    const value = config[name];
    if (!Number.isInteger(value) || value < least || value > most) {
      return fail({ key: `${name}OutOfRange`, least, most });
    }
  }
  const { pegs, colors, repeats } = config;
  return repeats || colors >= pegs ? ok(config) : fail({ key: 'tooFewColors', pegs, colors });
}

/** The digits of the colours in play. */
export function palette({ colors }: Config): string[] {
  return [...DIGITS.slice(0, colors)];
}

export function countCodes({ pegs, colors, repeats }: Config): number {
  return range(pegs).reduce((count, peg) => count * (repeats ? colors : colors - peg), 1);
}

/**
 * Reads a secret or a guess: `1123`, `1 1 2 3` or `1,1,2,3`.
 * As in Simon Tatham's Guess, when the secret may not repeat a colour, neither may a guess.
 */
export function parseCode(text: string, config: Config): Result<Code, CodeProblem> {
  const code = text.replace(/[\s,]/g, '');
  if (/\D/.test(code)) return fail({ key: 'notDigits' });
  if (code.length !== config.pegs)
    return fail({ key: 'wrongLength', pegs: config.pegs, length: code.length });
  const digits = [...code];
  const stranger = digits.find((digit) => DIGITS.indexOf(digit) >= config.colors);
  if (stranger) return fail({ key: 'colorNotInPlay', digit: stranger, colors: config.colors });
  const repeated = digits.find((digit, peg) => code.indexOf(digit) < peg);
  if (repeated && !config.repeats) return fail({ key: 'repeatedColor', digit: repeated });
  return ok(code);
}

export function markGuess(secret: Code, guess: Code): Marks {
  const black = [...guess].filter((digit, peg) => digit === secret[peg]).length;
  const unmatched = [...guess].reduce((rest, digit) => rest.replace(digit, ''), secret);
  return { black, white: secret.length - unmatched.length - black };
}

export function statusOf(config: Config, rows: readonly Row[]): Status {
  if (rows.at(-1)?.marks.black === config.pegs) return 'won';
  return rows.length >= config.tries ? 'lost' : 'playing';
}

export function randomCode(config: Config, random: Random): Code {
  const digits = palette(config);
  if (!config.repeats) return sample(digits, config.pegs, random).join('');
  return range(config.pegs)
    .map(() => pick(digits, random))
    .join('');
}

/** Everyone's secret for a day, played under `DEFAULT_CONFIG`. Past days must never change. */
export function dailyCode(day: Day): Code {
  return randomCode(DEFAULT_CONFIG, createRandom(`mastermind/daily/${day}`));
}

/**
 * 50 for five guesses at the default, and at least 1. Points grow with the square of the information in the
 * secret, and shrink with the guesses used and the tries allowed. No logarithm, so no machine rounds otherwise.
 */
export function winPoints(config: Config, guesses: number): number {
  const quarterBits = (BigInt(countCodes(config)) ** 4n).toString(2).length - 1;
  const difficulty = (quarterBits - 10) / 31;
  const par = 2 + Math.floor(quarterBits / 12);
  const speed = (2 * par) / (par + guesses);
  const risk = (50 - config.tries) / 40;
  return Math.max(1, Math.round(50 * difficulty * difficulty * speed * risk));
}
