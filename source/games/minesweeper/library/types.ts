/** The library's types. They are a promise, so they are spelt out here and name nothing of the inside. */

/** From 0, as they index a board's rows. */
export type Position = { readonly row: number; readonly column: number };

export type Shape = { readonly width: number; readonly height: number; readonly mineCount: number };

export type Level = 'beginner' | 'intermediate' | 'expert' | 'evil';

/**
 * What the first cell promises: that logic alone wins, an opening, only its own safety, or nothing. `simple` and
 * `deep` are the no-guess deal with that logic.
 */
export type Deal = 'no-guess' | 'simple' | 'deep' | 'opening' | 'safe' | 'random';

/** What a no-guess board takes: single numbers, pairs of them, or steps of three numbers and more. */
export type Logic = 'simple' | 'normal' | 'deep';

/** Where the mines are, row by row, with the cell to open first if there is one. */
export type Layout = { readonly mines: readonly (readonly boolean[])[]; readonly start?: Position };

/** A revealed number, `#` for hidden or `F` for a flag. Once a game is over, `*` is a mine and `X` a wrong flag. */
export type Cell = number | '#' | 'F' | '*' | 'X';

export type Board = readonly (readonly Cell[])[];

/** All that a player knows, and so all that the solver is told. */
export type View = { readonly board: Board; readonly mineCount: number };

export type Game = View & {
  readonly layout: Layout;
  readonly status: 'playing' | 'won' | 'lost';
  /** The mine that ended it. */
  readonly exploded?: Position;
};

export type Move = Position & { readonly kind: 'reveal' | 'flag' | 'chord' };

export type Measures = { readonly bbbv: number; readonly openings: number };

/** `moves` clear the board in `par` clicks, which is never more than `zini`. */
export type Par = { readonly zini: number; readonly par: number; readonly moves: readonly Move[] };

export type Solution = {
  /** Certain even when the probabilities are not exact. */
  readonly safe: readonly Position[];
  readonly mines: readonly Position[];
  /** The chance of a mine in each cell; `null` for a revealed one. */
  readonly probabilities: readonly (readonly (number | null)[])[];
  readonly exact: boolean;
  /** A safe cell, or else the best guess; `null` when only mines are left. */
  readonly best: Position | null;
};

/** The community's name for a way to decide a cell. */
export type Pattern =
  | 'single'
  | '1-1'
  | '1-2'
  | '1-2-1'
  | '1-2-2-1'
  | 'reduction'
  | 'hole'
  | 'triangle'
  | 'corner'
  | 'chain'
  | 'count';

export type Hint = {
  /** `null` for a guess. */
  readonly pattern: Pattern | null;
  /** The numbers that the reason rests on. */
  readonly numbers: readonly Position[];
  readonly safe: readonly Position[];
  readonly mines: readonly Position[];
  /** Flags on cells that are provably safe. */
  readonly wrongFlags: readonly Position[];
  /** `null` unless nothing is certain. */
  readonly guess: { readonly cell: Position; readonly risk: number } | null;
  /** The whole reason in words, which count rows and columns from 1. */
  readonly text: string;
};

export type BoardFormat = 'text' | 'mbf' | 'tatham' | 'code' | 'rawvf';

export type Problem = {
  readonly code: 'bad-argument' | 'cannot-deal' | 'impossible' | 'bad-format';
  /** In English. */
  readonly message: string;
};

export type Result<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Problem };
