/** The slow half of the teaching: it is loaded only when asked, and in Ink it runs in a worker thread. */
import { type Analysis, analyse } from '../solver/solve.js';
import { findHint } from './hint.js';
import { explainCell } from './patterns/explain-cell.js';
import type { AnySafe, CoachRequest, Coached } from './requests.js';
import { judgeMove } from './verdict.js';

function anySafeIn({ safe, exact }: Analysis): AnySafe {
  return safe.length > 0 ? 'yes' : exact ? 'no' : 'unsure';
}

export function answer(request: CoachRequest): Coached {
  const { view, hintWithFlags, near, about, wantsAnySafe, wantsOdds, targets, played } = request;
  const analysed = wantsOdds || wantsAnySafe ? analyse(view) : undefined;
  const analysis = analysed?.ok ? analysed.value : undefined;
  return {
    type: 'coached',
    hint: hintWithFlags && findHint(view, hintWithFlags, near),
    cell: about && explainCell(view, about.flags, about.cell),
    anySafe: wantsAnySafe && analysis ? anySafeIn(analysis) : undefined,
    odds: wantsOdds ? analysis : undefined,
    verdict: targets && judgeMove(view, targets, played),
  };
}
