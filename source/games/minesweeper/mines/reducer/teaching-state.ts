/** What a match holds of hints, odds and verdicts, and what passes between it and the coach. */
import type { Position } from '../../../../core/grid.js';
import type { Hint } from '../../solver/hint.js';
import type { Verdict } from '../../solver/review.js';
import type { Analysis } from '../../solver/solve.js';
import type { View } from '../../solver/view.js';

/** What the coach is asked. It holds only what the player sees. */
export type CoachRequest = {
  readonly view: View;
  readonly hintWithFlags?: readonly Position[];
  readonly wantsOdds?: boolean;
  /** The cells that a move opens, to judge it. */
  readonly targets?: readonly Position[];
};

export type Coached = {
  readonly type: 'coached';
  readonly hint?: Hint;
  readonly odds?: Analysis;
  readonly verdict?: Verdict;
};

export type Teaching = {
  /** A hint goes from asked, to where to look, to why; the next request plays it. */
  readonly hint?: { readonly step: 'asked' } | { readonly step: 'where' | 'why'; readonly hint: Hint };
  /** The overlay is on. Its last figures stay up while the next are worked out. */
  readonly odds?: { readonly analysis?: Analysis; readonly isCurrent: boolean };
  /** On the move that lost the game. */
  readonly verdict?: Verdict;
  readonly request?: CoachRequest;
};
