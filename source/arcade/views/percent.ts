import type { Language } from '../../core/language.js';

/** `63 %`, or `63%` in English. */
export function percent(share: number, language: Language): string {
  return `${Math.round(100 * share)}${language === 'es' ? ' ' : ''}%`;
}
