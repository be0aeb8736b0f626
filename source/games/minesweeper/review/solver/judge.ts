/** A whole game, each move judged by what the player could know when making it. */
import type { Position } from '../../../../core/grid.js';
import { type Field, createField, shapeOf } from '../../buscaminas.js';
import { type Move, targetsOf } from '../../engine/moves.js';
import { type Recording, applyRecorded } from '../../engine/recording.js';
import { changesBetween } from '../../engine/timeline.js';
import { type Verdict, judgeMove } from '../../solver/review.js';
import type { View } from '../../solver/view.js';
import { markedCell, promisedMove } from './first-move.js';
import { createKnowledge } from './knowledge.js';
import { type Pause, pausesOf } from './pauses.js';
import { type JudgedMove, type Summary, summarize } from './summary.js';

/** `moves` follows the recording's, one for one. */
export type Judgement = Summary & { readonly moves: readonly JudgedMove[] };

/** The solver does not know of the mark, so the risk is taken among the layouts that leave `marked` safe. */
function judgeBesideMark(view: View, targets: readonly Position[], marked: Position): Verdict {
  const verdict = judgeMove(view, targets);
  const clear = (1 - judgeMove(view, [...targets, marked]).risk) / (1 - judgeMove(view, [marked]).risk);
  const risk = verdict.exact ? Math.min(1, 1 - clear) : verdict.risk;
  // What is left of a zero after dividing two equal chances.
  if (risk < 1e-12) return { ...verdict, kind: 'certain', risk: 0 };
  return { ...verdict, kind: 'needless', risk, lowestRisk: 0, safeCell: verdict.safeCell ?? marked };
}

/** `apply` makes a move, where the rules are not the recording's own: the classic board has no flood fill. */
export function judgeRecording(
  recording: Recording,
  apply: (field: Field, move: Move) => Field = (field, move) => applyRecorded(recording, field, move),
): Judgement {
  const { mines } = recording.layout;
  const knowledge = createKnowledge(shapeOf(mines));
  const promised = promisedMove(recording);
  const pauses = pausesOf(recording.moves);
  let field = createField(mines);

  function judge(move: Move, index: number): Omit<JudgedMove, keyof Pause> {
    if (move.kind === 'flag') return { verdict: null, risk: null };
    const marked = markedCell(recording, field);
    if (marked) knowledge.trust(marked);
    const targets = targetsOf(field, move);
    if (index === promised || knowledge.areSafe(targets)) return { verdict: 'certain', risk: 0 };
    const { view } = knowledge;
    const details = marked ? judgeBesideMark(view, targets, marked) : judgeMove(view, targets);
    return { verdict: details.kind, risk: details.risk, details };
  }

  const moves = recording.moves.map((move, index): JudgedMove => {
    const judged = { ...judge(move, index), ...pauses[index] };
    const next = apply(field, move);
    knowledge.see(changesBetween(field.board, next.board));
    field = next;
    return judged;
  });
  return { ...summarize(recording, moves, field), moves };
}
