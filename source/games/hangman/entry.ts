import type { Language } from '../../core/language.js';
import { END_KEYS } from '../../ui/keys.js';
import type { Setting } from '../../arcade/settings/settings.js';
import type { Localized } from '../../core/catalogue.js';
import { hangmanLabels as labels, hangmanOptions } from './messages/entry.js';
import type { Entry } from '../../arcade/contract.js';

type Names = Readonly<Record<string, Localized>>;

function nameIn(names: Names, key: string, language: Language): string {
  return Object.hasOwn(names, key) ? names[key][language] : key;
}

function variantName(variant: string, language: Language): string {
  const [rules, level = '', source = ''] = variant.split('/');
  return [
    nameIn(labels.rules, rules, language),
    nameIn(labels.levels[rules === 'dictionary' ? rules : 'categories'], level, language),
    nameIn(labels.sources, source.startsWith('list-') ? 'list' : source, language),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Until it is set, an option is asked for in every sitting. */
function option(name: keyof typeof labels.options, choices: Names): Setting {
  return {
    name: `hangman.${name}`,
    label: labels.options[name],
    fallback: 'ask',
    choices: { ask: labels.ask, ...choices },
  };
}

export const hangman: Entry = {
  title: labels.title,
  command: {
    name: 'hangman',
    alias: 'ahorcado',
    summary: labels.summary,
    options: hangmanOptions,
    examples: [
      'hangman',
      'hangman --category frutas --level hard --music 1',
      'hangman --rules dictionary --level easy',
      'hangman --words tema3.txt',
    ],
  },
  settings: [
    option('rules', labels.rules),
    option('level', labels.levels.categories),
    option('category', labels.categories),
    option('music', labels.tracks),
  ],
  keys: [{ command: 'hangman-word', keys: ['enter', 'tab'], ...labels.wordKey }, END_KEYS.again],
  variantName,
  load: () => import('./flow/flow.js'),
};
