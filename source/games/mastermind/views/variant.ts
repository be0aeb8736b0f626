import type { Language } from '../../../core/language.js';
import { mastermindLabels as labels } from '../messages/entry.js';

export function variantName(variant: string, language: Language): string {
  return variant
    .replace(/^(\d+)x(\d+)x(\d+)/, `$1×$2, $3 ${labels.triesWord[language]}`)
    .replace('/no-repeats', `, ${labels.noRepeats[language]}`);
}
