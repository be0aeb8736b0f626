/** What a stored game says of its player, small enough to cache for every game. */
import { PATTERNS, type Pattern } from '../../explain/patterns/step.js';
import type { Meeting } from './mastery.js';

/** `drill` names its position, as an attempt does. */
export type Mistake = {
  readonly drill: string;
  readonly move: number;
  readonly cause: 'risk' | 'pause';
  readonly pattern: Pattern;
};

/** An Expert game has some hundreds of meetings, and few games' are ever needed, so they are kept as one text. */
export type Study = { readonly mistakes: readonly Mistake[]; readonly met: string };

/** Such as `0+412 3-`: the pattern's place in the list, whether it was right, and its milliseconds if known. */
export function makeMeetings(meetings: readonly Meeting[]): string {
  return meetings
    .map(
      ({ pattern, isRight, ms }) =>
        `${PATTERNS.indexOf(pattern)}${isRight ? '+' : '-'}${ms === null ? '' : Math.round(ms)}`,
    )
    .join(' ');
}

export function parseMeetings(text: string): Meeting[] {
  return [...text.matchAll(/(\d+)([+-])(\d*)/g)].flatMap(([, index, sign, ms]) => {
    const pattern = PATTERNS.at(Number(index));
    return pattern ? { pattern, isRight: sign === '+', ms: ms === '' ? null : Number(ms) } : [];
  });
}
