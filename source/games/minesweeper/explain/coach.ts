import type { Coach } from '../../../world/coach.js';
import type { CoachRequest, Coached } from './requests.js';

export const minesCoach: Coach<CoachRequest, Coached> = {
  name: 'mines',
  load: async () => (await import('./answers.js')).answer,
};
