import type { App } from '../../../arcade/contract.js';
import type { Progress } from '../../../core/match.js';
import { type Coach, type CoachWorld, answerHere } from '../../../world/coach.js';
import type { DrillRequest, NamedDrill } from './answers.js';
import type { Study } from './engine/study.js';

/** Has a coach answer, in place or in its thread. */
export type Ask = <Request, Answer>(
  coach: Coach<Request, Answer>,
  request: NoInfer<Request>,
) => Promise<Answer>;

export function askHere(world: CoachWorld): Ask {
  return (coach, request) => answerHere({ coach, request }, world);
}

/** In the thread, where the front end has one. */
export function askAside({ ui }: Pick<App, 'ui'>): Ask {
  return (coach, request) => ui.consult({ coach, request });
}

export const drillCoach: Coach<DrillRequest, NamedDrill | undefined> = {
  name: 'drill',
  load: async () => (await import('./answers.js')).findDrill,
};

export const studyCoach: Coach<readonly Progress[], Study[]> = {
  name: 'study',
  load: async () => (await import('./answers.js')).studyGames,
};
