/** Slow thinking, kept out of the reducers. The screen has it done in a worker thread, and line mode in place. */
import type { Clock } from '../core/clock.js';
import type { Folder } from '../store/folder.js';

/** All of the world that a coach can reach, in whichever thread it thinks. */
export type CoachWorld = { readonly clock: Clock; readonly folder: Folder };

/** Requests and answers are plain data, since they cross to that thread, which finds the coach by its name. */
export type Coach<Request, Answer> = {
  readonly name: string;
  readonly load: () => Promise<(request: Request, world: CoachWorld) => Answer | Promise<Answer>>;
  /** Nobody waits for its answers, so it has a thread of its own and holds up no hint. */
  readonly isBackground?: boolean;
};

/** A request for one coach. A front end needs to know only the type of what comes back. */
export type Consultation<Answer> = {
  readonly coach: Coach<never, Answer>;
  /** The same object for as long as it is the same question. */
  readonly request: unknown;
};

/** It checks the request against the coach's type. Nothing where there is no request. */
export function consult<Request, Answer>(
  coach: Coach<Request, Answer>,
  request: NoInfer<Request>,
): Consultation<Answer>;
export function consult<Request, Answer>(
  coach: Coach<Request, Answer>,
  request: NoInfer<Request> | undefined,
): Consultation<Answer> | undefined;
export function consult<Answer>(
  coach: Coach<never, Answer>,
  request: unknown,
): Consultation<Answer> | undefined {
  return request === undefined ? undefined : { coach, request };
}

/** Has a consultation answered in this thread. */
export async function answerHere<Answer>(
  { coach, request }: Consultation<Answer>,
  world: CoachWorld,
): Promise<Answer> {
  return (await coach.load())(request as never, world);
}

/** Has a consultation answered without holding up the keys. Gives a function that withdraws it. */
export type AskCoach = <Answer>(
  consultation: Consultation<Answer>,
  onAnswer: (answer: Answer) => void,
) => () => void;

/** Where the coaches think. */
export type Coaches = {
  readonly ask: AskCoach;
  /** How many threads can run at once. */
  readonly cores: () => number;
  /** A thread for one long job, such as `autoplay`. The program waits for it until it is closed. */
  readonly openThread: () => { readonly ask: AskCoach; readonly close: () => void };
};
