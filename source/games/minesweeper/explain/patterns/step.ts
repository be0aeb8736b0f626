/** A deduction as plain data, cut into links that a beginner can follow one at a time. */
import type { Position } from '../../../../core/grid.js';

/** The community's names for the ways to decide a cell, from the easiest. docs/learning.md draws them. */
export const PATTERNS = [
  'single',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'reduction',
  'hole',
  'triangle',
  'corner',
  'chain',
  'count',
] as const;

export type Pattern = (typeof PATTERNS)[number];

/** A revealed number, and the mines that it still needs besides those already known. */
export type Clue = Position & { readonly value: number; readonly need: number };

export type Side = 'most' | 'least' | 'exactly';

/** What groups of cells are called on a board. `F` is a flag, and `I`, `O` and `X` look like other signs. */
export const LETTERS = [
  'A',
  'B',
  'C',
  'D',
  'E',
  'G',
  'H',
  'J',
  'K',
  'L',
  'M',
  'N',
  'P',
  'Q',
  'R',
  'S',
] as const;

export type Letter = (typeof LETTERS)[number];

/** Some cells that a link has named, and its claim of them: they hold at `side` that `amount` of mines. */
export type Group = {
  readonly letter: Letter;
  readonly cells: readonly Position[];
  readonly side: Side;
  readonly amount: number;
};

type Reasoning =
  /** One number has all its mines, or needs all its cells. */
  | { readonly kind: 'single' }
  /** The first number needs all the mines of the second in the `cells` that they share. */
  | { readonly kind: 'pair' }
  /** The numbers, less their known mines, spell a pattern. */
  | { readonly kind: 'reduce' }
  /** The number bounds a `group`, from the groups `given` by earlier links and, if it fills them, its other `cells`. */
  | { readonly kind: 'bound'; readonly group: Group; readonly given: readonly Group[] }
  /** The groups `given` by earlier links decide the other cells of the number. */
  | { readonly kind: 'sum'; readonly given: readonly Group[] }
  /** The same for the mine counter. With no other cell, it shows that every bound is met exactly. */
  | { readonly kind: 'total'; readonly minesLeft: number; readonly given: readonly Group[] }
  /** With nothing to spare in that sum, the number has just this `amount` in its groups. `cells` are its others. */
  | { readonly kind: 'rest'; readonly amount: number; readonly given: readonly Group[] }
  /** Supposes that its one cell is a mine, or safe. The links up to the `clash` follow from that. */
  | { readonly kind: 'suppose'; readonly isMine: boolean }
  /** The number would have too many mines, or too few. */
  | { readonly kind: 'clash'; readonly hasTooMany: boolean }
  /** So the supposition was false. */
  | { readonly kind: 'refuted' }
  /** The refutation before it serves for these cells too, which touch the same of its numbers. */
  | { readonly kind: 'alike' }
  /** However the numbers are met, their `cells` hold from `least` to `most` mines. */
  | { readonly kind: 'region'; readonly least: number; readonly most: number }
  /** No shorter reason was found than trying every way to meet the numbers, and the counter if it is there. */
  | { readonly kind: 'cases'; readonly minesLeft?: number }
  /** Stands for links that there is no room to tell: what their numbers decide, with the counter if it is used. */
  | { readonly kind: 'summary'; readonly usesCounter: boolean };

export type Link = Reasoning & {
  readonly numbers: readonly Clue[];
  /** The hidden cells that it speaks of, besides its groups. */
  readonly cells: readonly Position[];
  readonly safe: readonly Position[];
  readonly mines: readonly Position[];
  /** Its `safe` and `mines` hold only under a supposition. */
  readonly isSupposed?: boolean;
};

export type Step = {
  /** Of its hardest part. */
  readonly pattern: Pattern;
  /** What a `reduction` comes down to. */
  readonly reducesTo?: Pattern;
  /** The numbers that the reason rests on. */
  readonly numbers: readonly Clue[];
  /** The hidden cells around them, known mines left out. */
  readonly cells: readonly Position[];
  /** In reading order, as are the `mines`. None of those was known before. */
  readonly safe: readonly Position[];
  readonly mines: readonly Position[];
  /** At least one. */
  readonly links: readonly Link[];
};

/** A link of a step, from 0, or all of it at once. */
export type Part = number | 'whole';

/** What can be known of one cell, and why. */
export type CellAnswer = { readonly cell: Position } & (
  | { readonly kind: 'safe' | 'mine'; readonly step: Step }
  /** `beside` is the number next to it that has the fewest `cells` to choose from, if it touches any. */
  | {
      readonly kind: 'undecided';
      readonly risk: number;
      readonly exact: boolean;
      readonly beside?: { readonly number: Clue; readonly cells: readonly Position[] };
    }
  /** It is open already. `hidden` are the cells around it, flagged or not. */
  | { readonly kind: 'open'; readonly value: number; readonly hidden: readonly Position[] }
);

export function linksLeft({ links }: Pick<Step, 'links'>, link: number): boolean {
  return link + 1 < links.length;
}

export function foundIn({ safe, mines }: Pick<Link, 'safe' | 'mines'>): Position[] {
  return [...safe, ...mines];
}

/** All that a link calls by a letter. */
export function groupsIn(link: Link): Group[] {
  return [...('given' in link ? link.given : []), ...('group' in link ? [link.group] : [])];
}
