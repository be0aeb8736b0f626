import type { Result } from '../../core/result.js';
import type { Question } from '../../ui/ui.js';
import type { App } from '../contract.js';

/** Asks again, with what was wrong, until `read` takes an answer. Nothing if the player backs out. */
export async function askUntilValid<Value>(
  { ui }: App,
  question: Question,
  read: (typed: string) => Result<Value, string>,
): Promise<Value | undefined> {
  let problem: string | undefined;
  for (;;) {
    const typed = await ui.ask({ ...question, problem });
    if (typed === undefined) return undefined;
    const answer = read(typed);
    if (answer.ok) return answer.value;
    problem = answer.error;
  }
}
