import { range } from '../../../core/lists.js';
import { type Code, type Config, DIGITS, type Row } from '../engine/rules.js';

/** A code as integers, so that marking it takes no loop. */
export type Packed = {
  /** Each peg's colour in four bits, the first peg lowest. */
  pegs: number;
  /** How many pegs have each of the first five colours, in six bits each. */
  low: number;
  /** The counts of the other five colours. */
  high: number;
};

/** An answer is marks as one number below this: 9 × pegs out of place + colours in common. */
export const ANSWERS = 81;

const EACH_PEG = 0x11111111;
const EACH_COUNT = 0x01041041;
const COUNT_TOPS = EACH_COUNT << 5;
const EMPTY: Packed = { pegs: 0, low: 0, high: 0 };

function withPeg({ pegs, low, high }: Packed, peg: number, color: number): Packed {
  return {
    pegs: pegs | (color << (4 * peg)),
    low: color < 5 ? low + (1 << (6 * color)) : low,
    high: color < 5 ? high : high + (1 << (6 * (color - 5))),
  };
}

export function pack(code: Code): Packed {
  return [...code].reduce((packed, digit, peg) => withPeg(packed, peg, DIGITS.indexOf(digit)), EMPTY);
}

export function unpack(packed: Packed, { pegs }: Config): Code {
  let code = '';
  for (let peg = 0; peg < pegs; peg++) code += DIGITS[(packed.pegs >>> (4 * peg)) & 15];
  return code;
}

/** How many pegs differ, given the exclusive or of two `pegs`. */
export function differences(bits: number): number {
  const pairs = bits | (bits >>> 2);
  return Math.imul((pairs | (pairs >>> 1)) & EACH_PEG, EACH_PEG) >>> 28;
}

/** The lesser of each pair of counts: a borrow from a count's top bit tells which one it is. */
function lesser(one: number, other: number): number {
  const tops = ((one | COUNT_TOPS) - other) & COUNT_TOPS;
  return one ^ ((one ^ other) & (tops - (tops >>> 5)));
}

/** Black plus white marks between a guess and any code with these colour counts. */
export function common(guess: Packed, low: number, high: number): number {
  return (Math.imul(lesser(guess.low, low) + lesser(guess.high, high), EACH_COUNT) >>> 24) & 63;
}

export function answer(guess: Packed, secret: Packed): number {
  return 9 * differences(guess.pegs ^ secret.pegs) + common(guess, secret.low, secret.high);
}

export function answerOf({ guess, marks }: Row): number {
  return 9 * (guess.length - marks.black) + marks.black + marks.white;
}

/** The codes that give each answer to a guess, in their order, without the guess itself. */
export function split(guess: Packed, codes: readonly Packed[]): Packed[][] {
  const parts = new Map<number, Packed[]>();
  for (const code of codes) {
    if (code.pegs === guess.pegs) continue;
    const key = answer(guess, code);
    const part = parts.get(key);
    if (part) part.push(code);
    else parts.set(key, [code]);
  }
  return [...parts.values()];
}

/** Every legal way to fill the pegs from `start` up to, but not including, `end`. */
export function fillings({ colors, repeats }: Config, start: number, end: number): Packed[] {
  const singles = range(colors).map((color) => withPeg(EMPTY, 0, color));
  let codes = [EMPTY];
  for (let peg = start; peg < end; peg++) {
    const longer: Packed[] = [];
    for (const code of codes) {
      for (let color = 0; color < colors; color++) {
        if (repeats || common(singles[color], code.low, code.high) === 0)
          longer.push(withPeg(code, peg, color));
      }
    }
    codes = longer;
  }
  return codes;
}

/** A fixed order that looks random: any start of it is a fair sample, and a filtered list keeps it. */
export function scrambled(codes: Packed[]): Packed[] {
  const rank = ({ pegs }: Packed): number => {
    const mixed = Math.imul(pegs ^ (pegs >>> 15) ^ 0x5bd1e995, 0x2c1b3c6d);
    return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  };
  return codes.sort((one, other) => (rank(one) < rank(other) ? -1 : 1));
}
