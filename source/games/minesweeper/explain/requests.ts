/** What passes between a screen and the coach that gives hints, odds and verdicts. */
import type { Position } from '../../../core/grid.js';
import type { Analysis } from '../solver/solve.js';
import type { View } from '../solver/view.js';
import type { Hint } from './hint.js';
import type { MoveContext } from './patterns/played.js';
import type { CellAnswer } from './patterns/step.js';
import type { Verdict } from './verdict.js';

/** `unsure` where none was found in a position too large to count. */
export type AnySafe = 'yes' | 'no' | 'unsure';

/** What the coach is asked. It holds only what the player sees. */
export type CoachRequest = {
  readonly view: View;
  readonly hintWithFlags?: readonly Position[];
  /** Where the hint should be, if a step as simple is there. */
  readonly near?: Position;
  readonly about?: { readonly cell: Position; readonly flags: readonly Position[] };
  readonly wantsAnySafe?: boolean;
  readonly wantsOdds?: boolean;
  /** The cells that a move opens, to judge it. */
  readonly targets?: readonly Position[];
  /** With it the verdict says why. */
  readonly played?: MoveContext;
};

export type Coached = {
  readonly type: 'coached';
  readonly hint?: Hint;
  readonly cell?: CellAnswer;
  readonly anySafe?: AnySafe;
  readonly odds?: Analysis;
  readonly verdict?: Verdict;
};
