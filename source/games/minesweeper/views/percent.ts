import type { Language } from '../../../core/language.js';
import { clamp } from '../../../core/lists.js';

/** Only a certainty rounds to 0 or to 100. */
export function wholePercent(risk: number): number {
  return risk === 0 || risk === 1 ? risk * 100 : clamp(Math.round(risk * 100), 1, 99);
}

export function percent(risk: number, language: Language, exact = true): string {
  return `${exact ? '' : '~'}${wholePercent(risk)}${language === 'es' ? '\u00a0' : ''}%`;
}

/** For text that is not wrapped, where a percentage needs no unbreakable space. */
export function withPlainSpaces(text: string): string {
  return text.replaceAll('\u00a0', ' ');
}
