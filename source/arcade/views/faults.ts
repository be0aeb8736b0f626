/** Trouble with files, in the player's words. */
import type { Language } from '../../core/language.js';
import { type Result, fail, ok } from '../../core/result.js';
import { excerpt } from '../../core/text.js';
import { Fault } from '../../core/fault.js';
import { systemText } from '../messages/system.js';

/** How a message names a file that the player gave. */
export function nameOfFile(path: string, language: Language): string {
  return path === '-' ? systemText[language].standardInput : excerpt(path, 200);
}

export function describeFault({ problem }: Fault, language: Language): string {
  const text = systemText[language];
  if (typeof problem === 'string') return problem;
  if (problem.key === 'endlessLine') return text.endlessLine(problem.limit);
  const name = nameOfFile(problem.path, language);
  return problem.key === 'tooLarge'
    ? text.tooLarge(name, problem.limit)
    : text[problem.key](name, problem.code);
}

/** Gives a `Fault` in the work as a sentence, for a screen that goes on after it. */
export async function orFault<Value>(
  language: Language,
  work: () => Promise<Value>,
): Promise<Result<Value, string>> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof Fault) return fail(describeFault(error, language));
    throw error;
  }
}
