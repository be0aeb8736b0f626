/** Every setting that a player can change, given the list of games. */
import { COMMON_KEYS } from '../../ui/keys.js';
import type { Entry } from '../contract.js';
import { settingLabels } from '../messages/settings.js';
import { ANIMATIONS, LANGUAGE, MOUSE, SCREEN_READER, SOUND, THEME } from './general.js';
import { SHARED_KEYS, type Setting, choiceSetting, keySetting } from './setting.js';

/** What the bare command opens: a game's name, or `menu`. */
export function startSetting(games: readonly Entry[]): Setting<string> {
  const { label, menu } = settingLabels.start;
  const titles = Object.fromEntries(games.map(({ command, title }) => [command.name, title]));
  return choiceSetting<string>({
    name: 'start',
    fallback: games[0].command.name,
    label,
    choices: { ...titles, menu },
  });
}

export function generalSettings(games: readonly Entry[]): Setting[] {
  return [LANGUAGE, THEME, MOUSE, SOUND, ANIMATIONS, SCREEN_READER, startSetting(games)];
}

/** Games that name a command alike share its setting. */
export function allKeySettings(games: readonly Entry[]): Setting[] {
  const everyKey = [...COMMON_KEYS, ...games.flatMap(({ keys }) => keys)];
  const all = [
    ...SHARED_KEYS.map((binding) => keySetting(binding, everyKey)),
    ...games.flatMap(({ keys }) => keys.map((binding) => keySetting(binding, [...COMMON_KEYS, ...keys]))),
  ];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

export function allSettings(games: readonly Entry[]): Setting[] {
  return [...generalSettings(games), ...games.flatMap(({ settings }) => settings), ...allKeySettings(games)];
}
