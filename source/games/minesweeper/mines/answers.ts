/** The slow half of the teaching: it is loaded only when asked, and in Ink it runs in a worker thread. */
import { findHint } from '../solver/hint.js';
import { judgeMove } from '../solver/review.js';
import { analyse } from '../solver/solve.js';
import type { CoachRequest, Coached } from './reducer/teaching-state.js';

export function answer({ view, hintWithFlags, wantsOdds, targets }: CoachRequest): Coached {
  const odds = wantsOdds ? analyse(view) : undefined;
  return {
    type: 'coached',
    hint: hintWithFlags && findHint(view, hintWithFlags),
    odds: odds?.ok ? odds.value : undefined,
    verdict: targets && judgeMove(view, targets),
  };
}
