/** What the sentences of a step are made from, in either language. */
import { listOf } from '../../../../../core/catalogue.js';
import type { Side } from '../../patterns/step.js';

/** A hint is in the present, a mistake in the past, and what follows from a supposition in the conditional. */
export type Tense = 'present' | 'past' | 'supposed';

/** Cells, already written out. There are no `names` where they are lit instead, or described. */
export type Cells = { readonly names: readonly string[]; readonly many: number };

/** A number as a sentence calls it, the first time and after that. */
export type Called = {
  readonly name: string;
  readonly again: string;
  readonly value: number;
  readonly need: number;
};

export type Findings = { readonly safe: Cells; readonly mines: Cells };

/** A bound on the mines in some cells, which `where` names. */
export type Held = { readonly where: string; readonly side: Side; readonly amount: number };

export type Place = 'left' | 'right' | 'upper' | 'lower';

export type LinkText = {
  readonly the: (value: number) => string;
  readonly lit: (value: number) => string;
  readonly at: (value: number, cell: string) => string;
  readonly placed: (value: number, place: Place) => string;
  readonly lettered: (letters: string) => string;
  readonly numbersAt: (numbers: Cells) => string;
  readonly full: (number: Called, safe: Cells) => string;
  readonly filled: (number: Called, mines: Cells) => string;
  /** A number with no more hidden cells than its value. */
  readonly neededAll: (number: Called, mines: Cells) => string;
  readonly within: (inner: Called, outer: Called, shared: Cells, safe: Cells) => string;
  readonly overlap: (larger: Called, smaller: Called, shared: Cells, found: Findings) => string;
  readonly reduce: (values: string, needs: string, numbers: Cells) => string;
  /** `spare` are the number's other cells, where it counts on filling them. */
  readonly bound: (number: Called, held: Held, spare: Cells, given?: Held) => string;
  readonly sum: (number: Called, where: string, given: number, found: Findings) => string;
  readonly total: (minesLeft: number, found: Findings, given?: Held) => string;
  readonly rest: (number: Called, where: string, amount: number, found: Findings) => string;
  readonly suppose: (cell: Cells, isMine: boolean) => string;
  readonly clash: (number: Called, left: Cells, hasTooMany: boolean) => string;
  readonly refuted: (found: Findings) => string;
  readonly alike: (found: Findings) => string;
  readonly region: (numbers: string, cells: Cells, least: number, most: number) => string;
  readonly cases: (numbers: string, found: Findings, minesLeft?: number) => string;
  /** `many` counts the numbers and the counter. */
  readonly summary: (
    numbers: string | undefined,
    many: number,
    usesCounter: boolean,
    found: Findings,
  ) => string;
  /** The legend of a group. */
  readonly held: (side: Side, amount: number) => string;
};

export function areListed({ safe, mines }: Findings): boolean {
  return safe.names.length + mines.names.length > 0;
}

export const listEs = ({ names }: Cells): string => listOf(names, 'es');
export const listEn = ({ names }: Cells): string => listOf(names, 'en');

const WORDS = {
  es: ['ninguna', 'una', 'dos', 'tres', 'cuatro', 'cinco', 'seis', 'siete', 'ocho'],
  en: ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'],
};

/** Amounts are words, so that a digit in a sentence is always a number on the board. */
export const amountEs = (amount: number): string => WORDS.es.at(amount) ?? String(amount);
export const amountEn = (amount: number): string => WORDS.en.at(amount) ?? String(amount);
