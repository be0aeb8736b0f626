import type { Coach } from '../../../world/coach.js';
import type { Mines } from '../buscaminas.js';
import type { Par } from './par/par.js';

/** `par` is `null` for a board that is too large to have one. */
export type ParFound = { readonly type: 'par'; readonly par: Par | null };

/** It answers a board's mines with its ZiNi and its par. */
export const parCoach: Coach<Mines, ParFound> = {
  name: 'mines-par',
  async load() {
    const { parOf } = await import('./par/par.js');
    return (mines) => ({ type: 'par', par: parOf(mines) ?? null });
  },
};
