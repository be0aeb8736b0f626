/** What a player can set: the configuration, and the keys. */
import {
  type GetSetting,
  type Setting,
  numberSetting,
  switchSetting,
} from '../../arcade/settings/setting.js';
import type { Localized } from '../../core/catalogue.js';
import { END_KEYS, type KeyTable, keyTable } from '../../ui/keys.js';
import { type Config, DEFAULT_CONFIG, LIMITS } from './engine/limits.js';
import { mastermindKeyLabels, mastermindLabels as labels } from './messages/entry.js';

/** Each value is within its limits, but together they may be impossible. */
export async function conflictIn(get: GetSetting): Promise<Localized | undefined> {
  const { checkConfig } = await import('./engine/rules.js');
  const { describeProblem } = await import('./messages/play.js');
  const config = checkConfig(savedConfig(get));
  return config.ok
    ? undefined
    : { es: describeProblem(config.error, 'es'), en: describeProblem(config.error, 'en') };
}

function amount(name: keyof typeof LIMITS): Setting<number> {
  return numberSetting({
    name: `mastermind.${name}`,
    label: labels[name],
    fallback: DEFAULT_CONFIG[name],
    ...LIMITS[name],
    conflict: conflictIn,
  });
}

const PEGS = amount('pegs');
const COLORS = amount('colors');
const TRIES = amount('tries');
const REPEATS = switchSetting({
  name: 'mastermind.repeats',
  label: labels.repeats,
  fallback: true,
  choices: labels.yesNo,
  conflict: conflictIn,
});

export const CONFIG_SETTINGS: readonly Setting[] = [PEGS, COLORS, TRIES, REPEATS];

export function savedConfig(get: GetSetting): Config {
  return { pegs: get(PEGS), colors: get(COLORS), tries: get(TRIES), repeats: get(REPEATS) };
}

const OWN_KEYS = {
  submit: ['enter'],
  left: ['left'],
  right: ['right'],
  up: ['up'],
  down: ['down'],
  erase: ['backspace', 'delete'],
  hold: ['f', 'h'],
  follow: ['tab'],
  resign: ['r'],
  earlier: ['pageup'],
  later: ['pagedown'],
};

export const MASTERMIND_KEYS: KeyTable = [
  ...keyTable(mastermindKeyLabels, OWN_KEYS, 'mastermind-'),
  ...Object.values(END_KEYS),
];

/** The key table's name for a command, less the game's prefix. */
export function ownCommand(command: string | undefined): string | undefined {
  return command?.replace('mastermind-', '');
}
