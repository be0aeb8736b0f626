import type { Word } from '../messages/common.js';
import type { Exit } from '../playable.js';

type Reply = { readonly word: Word | undefined; readonly isYes: boolean | undefined };

/**
 * Where a reply to "another game?" leads. Each game words the question, and reads a yes, in its own way.
 * Only a match can be reviewed and shared.
 */
export function exitFor({ word, isYes }: Reply, isMatch: boolean): Exit | undefined {
  if (isMatch && (word === 'review' || word === 'share')) return word;
  if (isYes || word === 'again') return 'again';
  return isYes === false || word === 'quit' ? 'done' : undefined;
}
