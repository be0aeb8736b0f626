import { range } from '../../../core/lists.js';
import { type Code, DIGITS } from '../engine/rules.js';

/** Guesses as they read after reordering the pegs and renaming the colours, which changes no marks. */
export type Canonical = {
  /** The guesses, joined. Two lists share it exactly when a symmetry turns one into the other. */
  text: string;
  /** The original peg at each place. */
  order: readonly number[];
  /** The original colours, in the order of their new names. */
  colors: string;
};

const orders: number[][][] = [];

function pegOrders(pegs: number): number[][] {
  if (pegs === 0) return [[]];
  return (orders[pegs] ??= pegOrders(pegs - 1).flatMap((order) =>
    range(pegs).map((place) => order.toSpliced(pegs - 1 - place, 0, pegs - 1)),
  ));
}

function rename(guesses: readonly Code[], order: readonly number[]): Canonical {
  let text = '';
  let colors = '';
  for (const guess of guesses) {
    for (const peg of order) {
      if (!colors.includes(guess[peg])) colors += guess[peg];
      text += DIGITS[colors.indexOf(guess[peg])];
    }
  }
  return { text, order, colors };
}

/** Tries every order of the pegs, so it suits short codes only. */
export function canonical(guesses: readonly Code[], pegs: number): Canonical {
  return pegOrders(pegs)
    .map((order) => rename(guesses, order))
    .reduce((least, other) => (other.text < least.text ? other : least));
}

/** Takes a code from a canonical form's pegs and colours back to the original ones. */
export function restore(code: Code, { order, colors }: Canonical): Code {
  const names = [...new Set(colors + DIGITS)];
  return order.map((_, peg) => names[DIGITS.indexOf(code[order.indexOf(peg)])]).join('');
}
