import type { Entry } from '../../arcade/contract.js';
import { hangmanLabels as labels, hangmanOptions } from './messages/entry.js';
import { HANGMAN_KEYS, USUAL_CATEGORY, USUAL_LEVEL, USUAL_MUSIC, USUAL_RULES } from './settings.js';
import { variantName } from './views/variant.js';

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
  settings: [USUAL_RULES, USUAL_LEVEL, USUAL_CATEGORY, USUAL_MUSIC],
  keys: HANGMAN_KEYS,
  variantName,
  load: () => import('./flow/flow.js'),
};
