/** What the sentences of a step are made from, in either language. */
import { listOf } from '../../../../../core/catalogue.js';
import type { Bound, Side } from '../../patterns/step.js';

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

export type Place = 'left' | 'right' | 'upper' | 'lower';

export type LinkText = {
  readonly the: (value: number) => string;
  readonly lit: (value: number) => string;
  readonly at: (value: number, cell: string) => string;
  readonly placed: (value: number, place: Place) => string;
  readonly previous: (value: number) => string;
  readonly earlier: string;
  readonly nearby: string;
  readonly numbersAt: (numbers: Cells) => string;
  readonly full: (number: Called, safe: Cells) => string;
  readonly filled: (number: Called, mines: Cells) => string;
  /** A number with no more hidden cells than its value. */
  readonly neededAll: (number: Called) => string;
  readonly within: (inner: Called, outer: Called, safe: Cells) => string;
  readonly overlap: (larger: Called, smaller: Called, shared: Cells, found: Findings) => string;
  readonly reduce: (values: string, needs: string) => string;
  /** `others` names the numbers whose bounds it builds on. */
  readonly bound: (number: Called, cells: Cells, bound: Bound, others?: string) => string;
  readonly sum: (number: Called, others: string, given: number, found: Findings) => string;
  readonly total: (minesLeft: number, given: number, side: Side, found: Findings, others?: string) => string;
  readonly rest: (number: Called, cells: Cells, amount: number, found: Findings) => string;
  readonly suppose: (cell: Cells, isMine: boolean) => string;
  readonly clash: (number: Called, hasTooMany: boolean) => string;
  readonly refuted: (found: Findings) => string;
  readonly region: (numbers: string, least: number, most: number) => string;
  readonly cases: (numbers: string, found: Findings, minesLeft?: number) => string;
  /** Stands for links that a short form leaves out. */
  readonly skipped: string;
};

export const listEs = ({ names }: Cells): string => listOf(names, 'es');
export const listEn = ({ names }: Cells): string => listOf(names, 'en');

const WORDS = {
  es: ['ninguna', 'una', 'dos', 'tres', 'cuatro', 'cinco', 'seis', 'siete', 'ocho'],
  en: ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'],
};

/** Amounts are words, so that a digit in a sentence is always a number on the board. */
export const amountEs = (amount: number): string => WORDS.es.at(amount) ?? String(amount);
export const amountEn = (amount: number): string => WORDS.en.at(amount) ?? String(amount);
