import type { Coach } from '../../../ui/coach.js';
import type { CoachRequest, Coached } from './reducer/teaching-state.js';

export const minesCoach: Coach<CoachRequest, Coached> = {
  name: 'mines',
  load: async () => (await import('./answers.js')).answer,
};
