import type { Coach } from '../../../world/coach.js';
import type { Batch } from './autoplay.js';

/** It answers a batch of games with how many it won. */
export const autoplayCoach: Coach<Batch, number | undefined> = {
  name: 'mines-autoplay',
  load: async () => (await import('./autoplay.js')).playBatch,
};
