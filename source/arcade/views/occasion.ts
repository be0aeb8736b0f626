import type { Language } from '../../core/language.js';
import type { ShareFacts, Outcome } from '../../core/match.js';
import { matchText } from '../messages/match.js';

/** Such as `reto diario 2026-03-14`, `ganada`, `con ayudas`, `práctica`. What is not given is not said. */
export function shareWords(
  { day, daily, chosen, gaveUp }: ShareFacts,
  { outcome, isAssisted }: { outcome?: Outcome; isAssisted?: boolean },
  language: Language,
): string[] {
  const text = matchText[language];
  return [
    daily ? `${text.daily} ${day}` : day,
    gaveUp ? text.gaveUp : outcome && text.outcomes[outcome],
    isAssisted && text.assisted,
    chosen && text.practice,
  ].filter((word) => typeof word === 'string');
}
