/** How someone did on a shared puzzle, in a few words. */
import { duration, percent } from '../../core/catalogue.js';
import type { Language } from '../../core/language.js';
import type { Contest, Performance } from '../contract.js';
import { contestText } from '../messages/contest.js';

export type Measures = Pick<Contest, 'ranksBy' | 'countsShare' | 'describeTries'>;

/** Only a finished puzzle is 100. */
function shareText(share: number, language: Language): string {
  return percent(Math.floor(100 * share + 1e-9) / 100, language);
}

/** The one figure that there is to beat, such as `3 guesses` or `41.25 s`. */
export function figureOf(
  { ranksBy, countsShare, describeTries }: Measures,
  performance: Performance,
  language: Language,
): string {
  const { status, tries, timeMs, share } = performance;
  if (status === 'won')
    return ranksBy === 'time' ? duration(timeMs, language, 2) : describeTries(tries, language);
  const { unsolved } = contestText[language];
  return countsShare ? `${unsolved}, ${shareText(share, language)}` : unsolved;
}
