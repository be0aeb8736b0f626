import fc from 'fast-check';
import { createRandom } from '../../../source/core/random.js';
import {
  type Code,
  type Config,
  type Row,
  markGuess,
  palette,
  randomCode,
} from '../../../source/games/mastermind/engine/rules.js';

export const configOf = (pegs: number, colors: number, repeats = true): Config => ({
  pegs,
  colors,
  tries: 10,
  repeats,
});
export const row = (guess: Code, black: number, white: number): Row => ({ guess, marks: { black, white } });
export const rowsFor = (secret: Code, guesses: Code[]): Row[] =>
  guesses.map((guess) => ({ guess, marks: markGuess(secret, guess) }));

export function everyCode(config: Config): Code[] {
  let codes = [''];
  for (let peg = 0; peg < config.pegs; peg++) {
    codes = codes.flatMap((code) =>
      palette(config)
        .filter((digit) => config.repeats || !code.includes(digit))
        .map((digit) => code + digit),
    );
  }
  return codes;
}

export function fits(code: Code, rows: readonly Row[]): boolean {
  return rows.every(({ guess, marks }) => {
    const { black, white } = markGuess(code, guess);
    return black === marks.black && white === marks.white;
  });
}

/** A secret and up to `most` random guesses at it. */
export function games(configs: Config[], most: number) {
  return fc.tuple(fc.constantFrom(...configs), fc.nat(), fc.nat(most)).map(([config, seed, length]) => {
    const random = createRandom(String(seed));
    const [secret, ...guesses] = Array.from({ length: length + 1 }, () => randomCode(config, random));
    return { config, secret, rows: rowsFor(secret, guesses), random };
  });
}

/** Small enough to check by trying every code. */
export const SMALL = [
  configOf(3, 2),
  configOf(3, 10),
  configOf(4, 6),
  configOf(4, 6, false),
  configOf(5, 5, false),
  configOf(7, 3),
  configOf(8, 2),
];
