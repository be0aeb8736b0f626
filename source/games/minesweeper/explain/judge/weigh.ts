/** A whole game, each move weighed by what the player could know when making it. */
import type { Position } from '../../../../core/grid.js';
import { type Field, createField, shapeOf } from '../../buscaminas.js';
import { type Move, targetsOf } from '../../engine/moves.js';
import { type Recording, applyRecorded } from '../../engine/recording.js';
import { changesBetween } from '../../engine/timeline.js';
import { type MoveContext, contextOf } from '../patterns/played.js';
import type { SolvedPosition } from '../../solver/survey.js';
import type { Verdict } from '../verdict.js';
import { weighMove } from '../../solver/weigh-move.js';
import { markedCell, promisedMove } from './first-move.js';
import { createKnowledge } from './knowledge.js';
import { type Pause, pausesOf } from './pauses.js';
import { type JudgedMove, type GameFindings, findingsIn } from './summary.js';

/** `moves` follows the recording's, one for one. */
export type Judgement = GameFindings & { readonly moves: readonly JudgedMove[] };

type Options = {
  /** Makes a move, where the rules are not the recording's own: the classic board has no flood fill. */
  readonly apply?: (field: Field, move: Move) => Field;
  /** Judges a move that is not certain, in place of only weighing it. */
  readonly explain?: (position: SolvedPosition, targets: readonly Position[], played: MoveContext) => Verdict;
};

export function weighRecording(recording: Recording, options: Options = {}): Judgement {
  const { apply = (field, move) => applyRecorded(recording, field, move), explain } = options;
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
    const details = explain
      ? explain(knowledge.survey(), targets, contextOf(field, move, marked))
      : weighMove(knowledge.survey(), targets, marked);
    return { verdict: details.kind, risk: details.risk, details };
  }

  const moves = recording.moves.map((move, index): JudgedMove => {
    const { verdict, risk, details } = judge(move, index);
    // Written out, since an object made by spreading takes four times the room.
    const judged = { verdict, risk, details, pauseMs: pauses[index].pauseMs, isSlow: pauses[index].isSlow };
    const next = apply(field, move);
    knowledge.see(changesBetween(field.board, next.board));
    field = next;
    return judged;
  });
  return { ...findingsIn(recording, moves, field), moves };
}
