import type { Localized } from '../../../core/catalogue.js';
import type { Language } from '../../../core/language.js';
import { hangmanLabels as labels } from '../messages/entry.js';

type Names = Readonly<Record<string, Localized>>;

function nameIn(names: Names, key: string, language: Language): string {
  return Object.hasOwn(names, key) ? names[key][language] : key;
}

export function variantName(variant: string, language: Language): string {
  const [rules, level = '', source = ''] = variant.split('/');
  return [
    nameIn(labels.rules, rules, language),
    nameIn(labels.levels[rules === 'dictionary' ? rules : 'categories'], level, language),
    nameIn(labels.sources, source.startsWith('list-') ? 'list' : source, language),
  ]
    .filter(Boolean)
    .join(', ');
}
