/** What a match holds of hints, odds and verdicts, and what passes between it and the coach. */
import type { Position } from '../../../../core/grid.js';
import type { Played } from '../../patterns/played.js';
import type { CellAnswer, Step } from '../../patterns/step.js';
import type { Hint } from '../../solver/hint.js';
import type { Analysis } from '../../solver/solve.js';
import type { Verdict } from '../../solver/verdict.js';
import type { View } from '../../solver/view.js';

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
  readonly played?: Played;
};

export type Coached = {
  readonly type: 'coached';
  readonly hint?: Hint;
  readonly cell?: CellAnswer;
  readonly anySafe?: AnySafe;
  readonly odds?: Analysis;
  readonly verdict?: Verdict;
};

export type Teaching = {
  /** A hint goes from asked, to where to look, to why, link by link; the next request plays it. */
  readonly hint?:
    | { readonly step: 'asked'; readonly isAskedAgain?: boolean }
    | { readonly step: 'where'; readonly hint: Hint }
    | { readonly step: 'why'; readonly hint: Hint; readonly link: number };
  /** It takes the place of a hint, and has no `answer` until the coach gives one. */
  readonly question?:
    | { readonly about: 'cell'; readonly at: Position; readonly answer?: CellAnswer; readonly link: number }
    | { readonly about: 'anySafe'; readonly answer?: AnySafe };
  /** The overlay is on. Its last figures stay up while the next are worked out. */
  readonly odds?: { readonly analysis?: Analysis; readonly isCurrent: boolean };
  /** On the move that lost the game. */
  readonly verdict?: Verdict;
  readonly request?: CoachRequest;
};

export function linksLeft({ links }: Pick<Step, 'links'>, link: number): boolean {
  return link + 1 < links.length;
}
