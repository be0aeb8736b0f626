import { type Batch, playBatch } from '../solver/batch.js';
import { coach } from './answers.js';
import type { CoachRequest, Coached } from './reducer/state.js';

/** The worker threads serve `autoplay` as well as the game. */
export function answer(request: CoachRequest | Batch): Coached | number | undefined {
  return 'view' in request ? coach(request) : playBatch(request);
}
