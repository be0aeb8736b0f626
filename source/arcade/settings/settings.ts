/** Settings are texts by name. A flag overrides one for this run, without changing what is stored. */
import { LANGUAGES } from '../../core/language.js';
import { parseInteger } from '../../core/text.js';
import type { Localized } from '../../core/catalogue.js';
import { settingLabels } from '../messages/settings.js';
import { ENTRIES } from '../../games/list.js';
import { hasLightBackground } from '../../platform/environment.js';
import type { Folder } from '../storage/folder.js';
import { readSettings, writeSettings } from '../storage/settings.js';
import {
  COMMON_KEYS,
  END_KEYS,
  type KeyTable,
  isKeyName,
  isTypingKey,
  keySetting,
  remap,
  splitKeys,
} from '../../ui/keys.js';

export type Setting = {
  readonly name: string;
  readonly label: Localized;
  readonly fallback: string;
  /** Why this value cannot go with the other settings, if it cannot. */
  readonly conflict?: (get: (name: string) => string) => Promise<Localized | undefined>;
} & (
  | { readonly choices: Readonly<Record<string, Localized>> }
  | { readonly least: number; readonly most: number }
  | { readonly keysOf: string; readonly table: KeyTable }
);

/** They are pressed in games that read words or digits, so none can be a key that types. */
const SHARED_KEYS: KeyTable = [...COMMON_KEYS, ...Object.values(END_KEYS)];

function keySettings(own: KeyTable, table: KeyTable): Setting[] {
  return own.map(({ command, keys, label, help }) => ({
    name: keySetting(command),
    label: help ?? label,
    fallback: keys.join(' '),
    keysOf: command,
    table,
  }));
}

export function generalSettings(): Setting[] {
  const { language, theme, mouse, sound, animations, start, onOff } = settingLabels;
  const screens = Object.fromEntries(ENTRIES.map(({ command, title }) => [command.name, title]));
  return [
    { name: 'language', fallback: LANGUAGES[0], ...language },
    { name: 'theme', fallback: hasLightBackground(process.env) ? 'light' : 'dark', ...theme },
    { name: 'mouse', fallback: 'on', label: mouse, choices: onOff },
    { name: 'sound', fallback: 'off', label: sound, choices: onOff },
    { name: 'animations', fallback: 'on', label: animations, choices: onOff },
    {
      name: 'start',
      fallback: ENTRIES[0].command.name,
      label: start.label,
      choices: { ...screens, menu: start.menu },
    },
  ];
}

/** Games that name a command alike share its setting. */
export function allKeySettings(): Setting[] {
  const all = [
    ...keySettings(SHARED_KEYS, [...COMMON_KEYS, ...ENTRIES.flatMap(({ keys }) => keys)]),
    ...ENTRIES.flatMap(({ keys }) => keySettings(keys, [...COMMON_KEYS, ...keys])),
  ];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

export function allSettings(): Setting[] {
  return [...generalSettings(), ...ENTRIES.flatMap(({ settings }) => settings), ...allKeySettings()];
}

export function accepts(setting: Setting, value: string): boolean {
  if ('choices' in setting) return Object.hasOwn(setting.choices, value);
  if ('least' in setting) {
    const number = parseInteger(value) ?? NaN;
    return number >= setting.least && number <= setting.most;
  }
  const keys = splitKeys(value);
  const isShared = SHARED_KEYS.some(({ command }) => command === setting.keysOf);
  return (
    keys.length > 0 &&
    keys.length <= 4 &&
    keys.every((key) => isKeyName(key) && !(isShared && isTypingKey(key)))
  );
}

export type Settings = {
  get: (name: string) => string;
  /** The value that a flag or the player gave, if either did. */
  own: (name: string) => string | undefined;
  /** It holds for this run even when it cannot be stored, which gives `false`. `undefined` resets one. */
  set: (changes: Readonly<Record<string, string | undefined>>) => boolean;
  /** Sets a value for this run alone, as a flag does. */
  override: (name: string, value: string) => void;
  keys: (table: KeyTable) => KeyTable;
};

export function loadSettings(folder: Folder, flags: Readonly<Record<string, string | undefined>>): Settings {
  const known = new Map(allSettings().map((setting) => [setting.name, setting]));
  const values = new Map(Object.entries(readSettings(folder)));
  for (const [name, value] of Object.entries(flags)) if (value !== undefined) values.set(name, value);

  function own(name: string): string | undefined {
    const value = values.get(name);
    const setting = known.get(name);
    // A value from a later version, or from an editor, stays in the file and is passed over.
    return value !== undefined && setting && !accepts(setting, value) ? undefined : value;
  }

  function set(changes: Readonly<Record<string, string | undefined>>): boolean {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) values.delete(name);
      else values.set(name, value);
    }
    return writeSettings(folder, changes);
  }

  return {
    own,
    set,
    override: (name, value) => void values.set(name, value),
    get: (name) => own(name) ?? known.get(name)?.fallback ?? '',
    keys: (table) => remap([...table, ...COMMON_KEYS], (command) => own(keySetting(command))),
  };
}
