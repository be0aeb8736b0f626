import { type Config, DIGITS, type Row, palette } from './rules.js';

/** A guess being typed: a digit for each filled peg. Anything else, or nothing, is an empty peg. */
type Draft = ArrayLike<string | undefined>;

/** Whether some legal way of filling the draft's empty pegs would, as the secret, give the row its marks. */
export function canFit(config: Config, { guess, marks }: Row, draft: Draft): boolean {
  const colors = palette(config);
  const total = marks.black + marks.white;
  const failed = new Set<string>();

  /** `unmatched`: the guess's pegs whose colour is not yet matched. `free`: the colours still allowed. */
  function fill(peg: number, black: number, unmatched: string, free: string): boolean {
    const left = config.pegs - peg;
    const matched = config.pegs - unmatched.length;
    if (black > marks.black || black + left < marks.black) return false;
    if (matched > total || matched + left < total) return false;
    if (left === 0) return black === marks.black && matched === total;
    const state = `${peg} ${black} ${unmatched} ${free}`;
    if (failed.has(state)) return false;
    failed.add(state);
    const typed = draft[peg];
    return (typed && DIGITS.includes(typed) ? [typed] : colors).some(
      (digit) =>
        free.includes(digit) &&
        fill(
          peg + 1,
          black + Number(digit === guess[peg]),
          unmatched.replace(digit, ''),
          config.repeats ? free : free.replace(digit, ''),
        ),
    );
  }

  return fill(0, 0, guess, colors.join(''));
}

/**
 * The index of the first row that rules the draft out as the secret, however its empty pegs are filled.
 * A draft that is illegal in itself, by a forbidden repeat, contradicts no row: `parseCode` tells its fault.
 */
export function contradictedRow(config: Config, rows: readonly Row[], draft: Draft): number | undefined {
  const typed = Array.from(draft).filter((digit) => digit && DIGITS.includes(digit));
  const legal = palette(config).filter((digit) => typed.includes(digit)).length;
  if (legal < (config.repeats ? new Set(typed).size : typed.length)) return undefined;
  const index = rows.findIndex((row) => !canFit(config, row, draft));
  return index < 0 ? undefined : index;
}
