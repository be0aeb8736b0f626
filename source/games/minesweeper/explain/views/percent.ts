import { unbrokenPercent } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { clamp } from '../../../../core/lists.js';

/** Only a certainty rounds to 0 or to 100. */
export function wholePercent(risk: number): number {
  return risk === 0 || risk === 1 ? risk * 100 : clamp(Math.round(risk * 100), 1, 99);
}

export function riskText(risk: number, language: Language, exact = true): string {
  return `${exact ? '' : '~'}${unbrokenPercent(wholePercent(risk) / 100, language)}`;
}
