import type { Recording } from '../../engine/recording.js';
import { explainMove } from '../verdict.js';
import { type Judgement, weighRecording } from './weigh.js';

/** A whole game with the reason for each risk. Those are most of the work, and of the code to load. */
export function judgeRecording(recording: Recording): Judgement {
  return weighRecording(recording, { explain: explainMove });
}
