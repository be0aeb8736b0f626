import { excerpt } from './text.js';

/** Trouble with a file or a stream. It is data until it is shown, in the player's language. `-` is standard input. */
type FileProblem =
  | { readonly key: 'cannotRead' | 'cannotWrite'; readonly path: string; readonly code: string }
  | { readonly key: 'tooLarge'; readonly path: string; readonly limit: number }
  | { readonly key: 'endlessLine'; readonly limit: number };

/** Something that stops a command, told to the player without a stack trace. */
export class Fault extends Error {
  /** A sentence for the player, or what to make one from. */
  readonly problem: string | FileProblem;
  /** 1 for a file or data fault, 2 for wrong usage. */
  readonly status: 1 | 2;

  constructor(problem: string | FileProblem, status: 1 | 2) {
    super(typeof problem === 'string' ? problem : problem.key);
    this.problem = problem;
    this.status = status;
  }
}

export function usageFault(sentence: string): Fault {
  return new Fault(sentence, 2);
}

export function dataFault(problem: string | FileProblem): Fault {
  return new Fault(problem, 1);
}

/** The code of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? 'UNKNOWN';
}

/** What is wrong inside a file, after its name. Standard input needs no naming. */
export function faultIn(path: string, problem: string): Fault {
  return dataFault(path === '-' ? problem : `${excerpt(path, 200)}: ${problem}`);
}
