import type { Coach } from '../../../world/coach.js';
import type { Batch } from './batch.js';

/** It answers a batch of games with how many it won. */
export const autoplayCoach: Coach<Batch, number | undefined> = {
  name: 'mines-autoplay',
  load: async () => (await import('./batch.js')).playBatch,
};
