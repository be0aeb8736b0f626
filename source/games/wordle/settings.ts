/** What a player can set. */
import { type Setting, choiceSetting } from '../../arcade/settings/setting.js';
import { END_KEYS, type KeyTable } from '../../ui/keys.js';
import type { Rules } from './engine/rules.js';
import { wordleLabels } from './messages/entry.js';

export const USUAL_RULES: Setting<Rules> = choiceSetting({
  name: 'wordle.rules',
  label: wordleLabels.setting,
  fallback: 'standard',
  choices: wordleLabels.rules,
});

export const WORDLE_KEYS: KeyTable = Object.values(END_KEYS);
