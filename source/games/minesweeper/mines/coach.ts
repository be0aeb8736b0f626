import type { Coach } from '../../../ui/coach.js';
import type { DealRequest } from '../dealing/deal.js';
import type { Dealt } from './reducer/reducer.js';
import type { CoachRequest, Coached } from './reducer/teaching-state.js';

export const minesCoach: Coach<CoachRequest, Coached> = {
  name: 'mines',
  load: async () => (await import('./answers.js')).answer,
};

/** Threads share the process's monotonic clock, so its `now` holds in the one that asked. */
export const dealingCoach: Coach<DealRequest, Dealt> = {
  name: 'mines-dealing',
  async load() {
    const { dealMines } = await import('../dealing/deal.js');
    return ({ shape, deal, start, seed }) => {
      const mines = dealMines(shape, deal, start, seed);
      return { type: 'dealt', mines, now: performance.now() };
    };
  },
};
