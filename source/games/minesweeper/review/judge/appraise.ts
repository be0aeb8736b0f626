/** All that the review works out about a game: its risks, its par, and where its clicks went. */
import { shapeOf } from '../../buscaminas.js';
import { type Par, parOf } from '../../engine/par/par.js';
import { type Recording, timelineOf } from '../../engine/recording.js';
import { judgeRecording } from '../../explain/judge/judge.js';
import type { Judgement } from '../../explain/judge/weigh.js';
import { type LostClicks, lostClicksIn } from './lost-clicks.js';

/** On a board that is too large to have a par, no lost clicks are looked for either. */
export type Appraisal = Judgement & {
  readonly par?: Par;
  /** The indexes of the moves that lost clicks. */
  readonly costly: readonly number[];
  readonly lostClicks: ReadonlyMap<number, LostClicks>;
};

function lostClicksOf(recording: Recording, isWon: boolean): Map<number, LostClicks> {
  const fieldAt = timelineOf(recording);
  const shape = shapeOf(recording.layout.mines);
  return lostClicksIn({ shape, moves: recording.moves, boardAt: (step) => fieldAt(step).board, isWon });
}

export function appraise(recording: Recording): Appraisal {
  const judgement = judgeRecording(recording);
  const par = parOf(recording.layout.mines);
  const lostClicks = par ? lostClicksOf(recording, judgement.outcome === 'won') : new Map<number, never>();
  return { ...judgement, par, costly: [...lostClicks.keys()], lostClicks };
}
