/** The settings in force: those stored, under those that flags give for this run. */
import type { Folder } from '../../store/folder.js';
import type { SettingValues } from '../../store/schemas.js';
import { readSettings, writeSettings } from '../../store/settings.js';
import { COMMON_KEYS, type KeyTable, remap } from '../../ui/keys.js';
import { type GetSetting, type Setting, type SettingValue, keySetting, textOf } from './setting.js';

export type Settings = {
  get: GetSetting;
  /** The value that a flag or the player gave, if either did. */
  own: <Value extends SettingValue>(setting: Setting<Value>) => Value | undefined;
  /** It holds for this run even when it cannot be stored, which gives `false`. */
  set: <Value extends SettingValue>(setting: Setting<Value>, value: NoInfer<Value>) => boolean;
  reset: (...settings: readonly Setting[]) => boolean;
  /** Sets a value for this run alone, if there is one. */
  override: <Value extends SettingValue>(setting: Setting<Value>, value: NoInfer<Value> | undefined) => void;
  /** Reads the stored ones again, over those in force. */
  reload: () => void;
  /** A game's keys and the common ones, as the player has mapped them. */
  keys: (table: KeyTable) => KeyTable;
};

/** `usual` has what the environment suggests for a setting that the player has not made. */
export function loadSettings(folder: Folder, usual: SettingValues = {}): Settings {
  const texts = new Map(Object.entries(readSettings(folder)));

  // A value from a later version, or from an editor, stays in the file and is passed over.
  const own: Settings['own'] = ({ name, parse }) => {
    const text = texts.get(name);
    return text === undefined ? undefined : parse(text);
  };

  return {
    own,
    get: (setting) =>
      own(setting) ??
      (setting.name in usual ? setting.parse(usual[setting.name]) : undefined) ??
      setting.fallback,
    set({ name }, value) {
      texts.set(name, textOf(value));
      return writeSettings(folder, { [name]: textOf(value) });
    },
    reset(...settings) {
      for (const { name } of settings) texts.delete(name);
      return writeSettings(folder, Object.fromEntries(settings.map(({ name }) => [name, undefined])));
    },
    override: ({ name }, value) => void (value !== undefined && texts.set(name, textOf(value))),
    reload: () => Object.entries(readSettings(folder)).forEach(([name, text]) => texts.set(name, text)),
    keys: (table) => remap([...table, ...COMMON_KEYS], (binding) => own(keySetting(binding))),
  };
}
