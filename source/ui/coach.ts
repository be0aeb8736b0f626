/** Slow thinking, kept out of the reducers. Ink has it done in a worker thread, and line mode in place. */

/** Requests and answers are plain data, since they cross to that thread, which finds the coach by its name. */
export type Coach<Request, Answer> = {
  readonly name: string;
  readonly load: () => Promise<(request: Request) => Answer | Promise<Answer>>;
};

/** A request for one coach. A front end needs to know only the type of what comes back. */
export type Consultation<Answer> = {
  readonly coach: string;
  /** The same object for as long as it is the same question. */
  readonly request: unknown;
  readonly answerHere: () => Promise<Answer>;
  /** Nobody is waiting for it, so it has a thread of its own and holds up no hint. */
  readonly isBackground?: boolean;
};

/** Nothing where there is no request. */
export function consult<Request, Answer>(
  { name, load }: Coach<Request, Answer>,
  request: NoInfer<Request> | undefined,
): Consultation<Answer> | undefined {
  if (request === undefined) return undefined;
  return { coach: name, request, answerHere: async () => (await load())(request) };
}

/** Has a consultation answered without holding up the keys. Gives a function that withdraws it. */
export type AskCoach = <Answer>(
  consultation: Consultation<Answer>,
  onAnswer: (answer: Answer) => void,
) => () => void;

/** The other end of the thread. `consult` has checked the request's type, which a message does not carry. */
export async function answerMessage(
  coaches: readonly Coach<never, unknown>[],
  { coach, request }: Pick<Consultation<unknown>, 'coach' | 'request'>,
): Promise<unknown> {
  const found = coaches.find(({ name }) => name === coach);
  if (!found) throw new Error(`${coach} is not in the list of coaches`);
  return (await found.load())(request as never);
}
