import { range } from '../core/lists.js';
import { createRandom } from '../core/random.js';

/** No vowels, so that an id spells nothing, and nothing that is easily misread. */
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';

/** The same id for the same text. */
export function idFor(text: string, length = 12): string {
  const random = createRandom(text);
  return range(length)
    .map(() => ALPHABET[random.below(ALPHABET.length)])
    .join('');
}

export function newId(): string {
  return idFor(`${Math.random()} ${Math.random()} ${Date.now()} ${process.pid}`);
}
