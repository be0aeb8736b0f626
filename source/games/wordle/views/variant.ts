import type { Localized } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { wordleLabels } from '../messages/entry.js';

/** The language of the words is named only when it is not the player's. */
export function variantName(variant: string, language: Language): string {
  const names = new Map<string, Localized>(
    Object.entries({ ...wordleLabels.rules, ...wordleLabels.languages }),
  );
  return variant
    .split('/')
    .filter((part) => part !== language)
    .map((part) => names.get(part)?.[language] ?? part)
    .join(', ');
}
