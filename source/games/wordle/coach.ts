import type { Coach } from '../../world/coach.js';
import type { ReviewRequest } from './answers.js';
import type { AdviceRequest, WordleAction } from './reducer.js';
import type { ReviewStep } from './solver/review.js';

export const wordleCoach: Coach<AdviceRequest, WordleAction> = {
  name: 'wordle',
  load: async () => (await import('./answers.js')).advice,
};

export const wordleReviewer: Coach<ReviewRequest, ReviewStep[]> = {
  name: 'wordle-review',
  load: async () => (await import('./answers.js')).reviewed,
};
