/** What a player can set. Until it is set, an option is asked for every time. */
import { type Setting, choiceSetting } from '../../arcade/settings/setting.js';
import type { Localized } from '../../core/catalogue.js';
import { END_KEYS, type KeyTable } from '../../ui/keys.js';
import { hangmanLabels as labels } from './messages/entry.js';

function askable<Value extends string>(
  name: keyof typeof labels.options,
  choices: Readonly<Record<Value, Localized>>,
): Setting<Value | 'ask'> {
  return choiceSetting<Value | 'ask'>({
    name: `hangman.${name}`,
    label: labels.options[name],
    fallback: 'ask',
    choices: { ask: labels.ask, ...choices },
  });
}

export const USUAL_RULES = askable('rules', labels.rules);
export const USUAL_LEVEL = askable('level', labels.levels.categories);
export const USUAL_CATEGORY = askable('category', labels.categories);
export const USUAL_MUSIC = { ...askable<'0' | '1' | '2' | '3'>('music', labels.tracks), needsSound: true };

export const HANGMAN_KEYS: KeyTable = [
  { command: 'hangman-word', keys: ['enter', 'tab'], ...labels.wordKey },
  END_KEYS.again,
  END_KEYS.review,
  END_KEYS.share,
];
