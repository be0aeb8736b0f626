import type { Coach } from '../../../world/coach.js';
import type { Recording } from '../engine/recording.js';
import type { Judged } from './reducer/reducer.js';

export const judgeCoach: Coach<Recording, Judged> = {
  name: 'mines-judge',
  async load() {
    const { appraise } = await import('./judge/appraise.js');
    return (recording) => ({ type: 'judged', judgement: appraise(recording) });
  },
};
