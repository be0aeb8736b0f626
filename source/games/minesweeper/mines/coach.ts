import type { Coach } from '../../../world/coach.js';
import type { DealRequest } from '../dealing/deal.js';
import type { Batch } from '../solver/batch.js';
import type { Dealt } from './reducer/reducer.js';
import type { CoachRequest, Coached } from './reducer/teaching-state.js';

export const minesCoach: Coach<CoachRequest, Coached> = {
  name: 'mines',
  load: async () => (await import('./answers.js')).answer,
};

export const dealingCoach: Coach<DealRequest, Dealt> = {
  name: 'mines-dealing',
  async load() {
    const { dealMines } = await import('../dealing/deal.js');
    return ({ shape, deal, start, seed }, { clock }) => {
      const mines = dealMines(shape, deal, start, seed);
      return { type: 'dealt', mines, now: clock.now() };
    };
  },
};

/** It answers a batch of games with how many it won. */
export const autoplayCoach: Coach<Batch, number | undefined> = {
  name: 'mines-autoplay',
  load: async () => (await import('../solver/batch.js')).playBatch,
};
