import type { Transcript } from '../../../arcade/contract.js';
import type { Progress } from '../../../core/match.js';
import { revealCell } from '../buscaminas.js';
import { NO_CLICKS } from '../engine/buttons.js';
import type { Recording } from '../engine/recording.js';
import { type Judgement, weighRecording } from '../explain/judge/weigh.js';
import { reportOf } from '../review/transcript.js';
import { restoreClassic } from '../classic/stored.js';

/** It has no RAWVF: there a zero opens its neighbours, and here it does not. */
export function classicTranscript(progress: Progress): Transcript | undefined {
  const state = restoreClassic(progress);
  if (!state) return undefined;
  const recording: Recording = {
    layout: { mines: state.field.mines },
    moves: state.moves.map(({ row, column }) => ({ kind: 'reveal', row, column, atMs: null })),
    clicks: { ...NO_CLICKS, left: state.moves.length },
    timeMs: progress.elapsedMs,
    safeStart: 'none',
    sparesFlags: false,
  };
  const judge = (): Judgement => weighRecording(recording, { apply: revealCell });
  return { toJson: () => reportOf(recording, judge()) };
}
