/** What a player can set: the usual board, and the keys. */
import { type Setting, choiceSetting, switchSetting } from '../../../arcade/settings/setting.js';
import type { Settings } from '../../../arcade/settings/settings.js';
import { END_KEYS, type KeyTable, keyTable, withOptional } from '../../../ui/keys.js';
import type { BasicDeal, Level, Logic } from '../constants.js';
import { minesKeyLabels, minesLabels } from './labels.js';

export const LEVEL: Setting<Level> = choiceSetting({
  name: 'mines.level',
  label: minesLabels.level,
  fallback: 'beginner',
  choices: minesLabels.levels,
});
export const DEAL: Setting<BasicDeal> = choiceSetting({
  name: 'mines.deal',
  label: minesLabels.deal,
  fallback: 'no-guess',
  choices: minesLabels.deals,
});
export const LOGIC: Setting<Logic | 'auto'> = choiceSetting({
  name: 'mines.logic',
  label: minesLabels.logic,
  fallback: 'auto',
  choices: minesLabels.logics,
});

/** Nothing where the level is to decide. */
export function usualLogic(settings: Settings): Logic | undefined {
  const logic = settings.get(LOGIC);
  return logic === 'auto' ? undefined : logic;
}

export type TileChoice = keyof typeof minesLabels.tileSizes;

export const TILES: Setting<TileChoice> = choiceSetting({
  name: 'mines.tiles',
  label: minesLabels.tiles,
  fallback: 'auto',
  choices: minesLabels.tileSizes,
});

/** For a screen with a board. It reads the size each time it opens, since the settings are a key away. */
export type TileSetting = {
  readonly tiles: () => TileChoice;
  readonly setTiles: (choice: TileChoice) => void;
};

export function tileSetting(settings: Settings): TileSetting {
  return { tiles: () => settings.get(TILES), setTiles: (choice) => settings.set(TILES, choice) };
}

export const ASSISTS = switchSetting({ name: 'mines.assists', label: minesLabels.assists, fallback: true });

export const LIVE_SPEED = switchSetting({ name: 'mines.speed', label: minesLabels.speed, fallback: false });

export const TRACKPAD = switchSetting({
  name: 'mines.trackpad',
  label: minesLabels.trackpad,
  fallback: false,
});

const KEYS = keyTable(minesKeyLabels, {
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
  explain: ['e'],
  'any-safe': ['i'],
  tiles: ['b'],
  undo: ['u', 'z'],
  pause: ['p'],
  again: ['n', ...END_KEYS.again.keys],
  retry: ['r'],
  review: ['v', ...END_KEYS.review.keys],
  share: ['c', ...END_KEYS.share.keys],
  race: ['x'],
  drill: ['t'],
  lesson: ['y'],
  pencil: ['.'],
  // It comes before the common keys, where F2 is a hint.
  restart: ['f2'],
});

export const MINES_KEYS: KeyTable = withOptional(KEYS, [
  'explain',
  'any-safe',
  'tiles',
  'race',
  'drill',
  'lesson',
  'pencil',
  'restart',
]).map((binding) => ({ ...binding, isListedLast: ['pencil', 'restart'].includes(binding.command) }));
