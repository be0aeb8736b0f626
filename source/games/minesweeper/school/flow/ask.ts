import type { App } from '../../../../arcade/contract.js';
import { type Coach, type CoachWorld, answerHere } from '../../../../world/coach.js';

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
