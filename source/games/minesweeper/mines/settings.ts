/** What a player can set: the usual board, and the keys. */
import { type Setting, choiceSetting } from '../../../arcade/settings/setting.js';
import { END_KEYS, type KeyTable, keyTable } from '../../../ui/keys.js';
import type { Deal, Level } from '../constants.js';
import { minesKeyLabels, minesLabels } from '../messages/entry.js';

export const LEVEL: Setting<Level> = choiceSetting({
  name: 'mines.level',
  label: minesLabels.level,
  fallback: 'beginner',
  choices: minesLabels.levels,
});
export const DEAL: Setting<Deal> = choiceSetting({
  name: 'mines.deal',
  label: minesLabels.deal,
  fallback: 'no-guess',
  choices: minesLabels.deals,
});

export const MINES_KEYS: KeyTable = keyTable(minesKeyLabels, {
  up: ['up', 'k', 'w'],
  down: ['down', 'j', 's'],
  left: ['left', 'h', 'a'],
  right: ['right', 'l', 'd'],
  open: ['space', 'enter'],
  flag: ['f', 'm'],
  top: ['pageup', 'K', 'W', 'shift+up'],
  bottom: ['pagedown', 'J', 'S', 'shift+down'],
  first: ['home', 'H', 'A', 'shift+left'],
  last: ['end', 'L', 'D', 'shift+right'],
  next: ['tab'],
  previous: ['shift+tab'],
  type: [':', 'g'],
  odds: ['o', '%'],
  undo: ['u', 'z'],
  pause: ['p'],
  again: ['n', ...END_KEYS.again.keys],
  retry: ['r'],
  review: ['v', ...END_KEYS.review.keys],
  share: ['c', ...END_KEYS.share.keys],
});
