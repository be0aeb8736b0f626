/** A stored variant in the player's words. */
import type { Localized } from '../../../../core/catalogue.js';
import type { Language } from '../../../../core/language.js';
import { IMPORTED } from '../../../../core/match.js';
import { minesLabels } from '../labels.js';

const NAMES: Readonly<Record<string, Localized>> = {
  ...minesLabels.levels,
  ...minesLabels.deals,
  ...minesLabels.logicDeals,
  given: minesLabels.given,
  [IMPORTED]: minesLabels.imported,
};

/** One part of it: a level, a size or a deal. */
export function partName(part: string, language: Language): string {
  if (Object.hasOwn(NAMES, part)) return NAMES[part][language];
  return part.replace(/^(\d+)x(\d+)x/, `$1×$2 ${minesLabels.withMines[language]} `);
}

export function variantName(variant: string, language: Language): string {
  return variant
    .split('/')
    .map((part) => partName(part, language))
    .join(', ');
}
