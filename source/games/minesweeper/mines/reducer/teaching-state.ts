/** What a match holds of hints, odds and verdicts, and what passes between it and the coach. */
import type { Position } from '../../../../core/grid.js';
import type { AnySafe, CoachRequest } from '../../explain/coach.js';
import type { Hint } from '../../explain/hint.js';
import type { CellAnswer } from '../../explain/patterns/step.js';
import type { Verdict } from '../../explain/verdict.js';
import type { Analysis } from '../../solver/solve.js';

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
