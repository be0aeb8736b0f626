import type { AdviceRequest, Advised } from './reducer/reducer.js';
import { type ReviewedRow, advise, review } from './solver/advise.js';

/** Asks for the first `upTo` rows of a match, reviewed. */
export type ReviewRequest = AdviceRequest & { readonly upTo: number };

/** The last review is kept, so that stepping through a match works each row out once. */
// eslint-disable-next-line no-restricted-syntax -- It only saves work, and changes no answer.
let last: { key: string; done: ReviewedRow[]; rest: Iterator<ReviewedRow, void> } | undefined;

export function reviewed({ config, rows, upTo }: ReviewRequest): ReviewedRow[] {
  const key = JSON.stringify([config, rows]);
  if (last?.key !== key) last = { key, done: [], rest: review(config, rows) };
  while (last.done.length < upTo) {
    const next = last.rest.next();
    if (next.done) break;
    last.done.push(next.value);
  }
  return last.done.slice(0, upTo);
}

export function advice({ config, rows }: AdviceRequest): Advised {
  return { type: 'advised', answer: advise(config, rows) };
}
