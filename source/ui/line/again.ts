import type { Word } from '../messages/common.js';
import type { Exit } from '../playable.js';

type Reply = { readonly word: Word | undefined; readonly isYes: boolean | undefined };

/** Where a reply to "another game?" leads. Each game words the question, and reads a yes, in its own way. */
export function exitFor({ word, isYes }: Reply, hasReview: boolean): Exit | undefined {
  if (word === 'review' && hasReview) return 'review';
  if (isYes || word === 'again') return 'again';
  return isYes === false || word === 'quit' ? 'done' : undefined;
}
