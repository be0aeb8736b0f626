import type { Coach } from '../../../world/coach.js';
import type { DealRequest } from '../dealing/deal.js';
import type { Dealt } from './reducer/reducer.js';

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
