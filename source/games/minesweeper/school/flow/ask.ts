import type { App } from '../../../../arcade/contract.js';
import type { Coach } from '../../../../ui/coach.js';

/** Has a coach answer, in place or in its thread. */
export type Ask = <Request, Answer>(
  coach: Coach<Request, Answer>,
  request: NoInfer<Request>,
) => Promise<Answer>;

export const askHere: Ask = async ({ load }, request) => (await load())(request);

/** In the thread, where the front end has one. */
export function askAside({ ui: { consult } }: Pick<App, 'ui'>): Ask {
  if (!consult) return askHere;
  return (coach, request) =>
    consult({ coach: coach.name, request, answerHere: () => askHere(coach, request) });
}
