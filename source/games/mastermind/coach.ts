import type { Coach } from '../../world/coach.js';
import type { ReviewRequest } from './answers.js';
import type { AdviceRequest, Advised } from './reducer/reducer.js';
import type { ReviewedRow } from './solver/advise.js';

export const mastermindCoach: Coach<AdviceRequest, Advised> = {
  name: 'mastermind',
  load: async () => (await import('./answers.js')).advice,
};

export const mastermindReviewer: Coach<ReviewRequest, ReviewedRow[]> = {
  name: 'mastermind-review',
  load: async () => (await import('./answers.js')).reviewed,
};
