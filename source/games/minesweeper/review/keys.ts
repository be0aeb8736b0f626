/** The review's keys. Those named as the game's follow the player's own choice for the game. */
import { END_KEYS, type KeyTable, keyTable } from '../../../ui/keys.js';
import { reviewKeyLabels } from './messages/keys.js';
import type { Offers } from './offers.js';

const KEYS: KeyTable = keyTable(reviewKeyLabels, {
  'replay-play': ['space', 'enter'],
  'replay-next': ['right', 'down', 'l', 'j', 'd'],
  'replay-previous': ['left', 'up', 'h', 'k', 'a'],
  'replay-forward': ['pagedown', 'shift+right'],
  'replay-back': ['pageup', 'shift+left'],
  'replay-first': ['home'],
  'replay-last': ['end'],
  'replay-faster': ['+'],
  'replay-slower': ['-'],
  'replay-mistake': ['e', 'tab'],
  'replay-earlier-mistake': ['E', 'shift+tab'],
  'replay-guess': ['g'],
  'replay-pause': ['z'],
  'replay-summary': ['s'],
  'replay-practice': ['p'],
  odds: ['o', '%'],
  tiles: ['b'],
  race: ['x'],
  drill: ['t'],
  share: ['c', ...END_KEYS.share.keys],
});

export function reviewKeys({ playOn, race, drill, share }: Offers): KeyTable {
  const offered: Record<string, unknown> = { 'replay-practice': playOn, race, drill, share };
  return KEYS.filter(({ command }) => !(command in offered) || offered[command]);
}
