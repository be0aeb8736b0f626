/** Checking and changing one setting, for the menu and for `config`. */
import type { Language } from '../../core/language.js';
import { type Result, fail, ok } from '../../core/result.js';
import { excerpt, parseInteger } from '../../core/text.js';
import { settingsText } from '../messages/settings.js';
import { systemText } from '../messages/system.js';
import { keyName } from '../../ui/text/key-hints.js';
import type { Context } from '../context.js';
import { COMMON_KEYS, keySetting, splitKeys } from '../../ui/keys.js';
import { type Setting, type Settings, accepts, allKeySettings } from './settings.js';

type Owner = Pick<Context, 'settings' | 'language'>;

/** A key can be taken from a command's defaults, but not from a common command, nor if it is its last. */
function keyConflict(
  setting: Extract<Setting, { keysOf: string }>,
  value: string,
  { settings, language }: Owner,
): string | undefined {
  const wanted = splitKeys(value);
  for (const { command, label } of setting.table.filter((binding) => binding.command !== setting.keysOf)) {
    const keys = splitKeys(currentKeys(settings, setting, command));
    const isFixed =
      settings.own(keySetting(command)) !== undefined || COMMON_KEYS.some((each) => each.command === command);
    const shared = keys.find((key) => wanted.includes(key));
    if (shared && (isFixed || keys.every((key) => wanted.includes(key))))
      return settingsText[language()].keyTaken(shared, label[language()]);
  }
  return undefined;
}

function currentKeys(
  settings: Settings,
  { table }: Extract<Setting, { keysOf: string }>,
  command: string,
): string {
  const own = table.filter((binding) => !COMMON_KEYS.includes(binding));
  return (
    settings
      .keys(own)
      .find((binding) => binding.command === command)
      ?.keys.join(' ') ?? ''
  );
}

/** The value in force. A command's keys are its defaults less those that the player gave to another. */
export function valueOf(settings: Settings, setting: Setting): string {
  return 'keysOf' in setting ? currentKeys(settings, setting, setting.keysOf) : settings.get(setting.name);
}

/** The same in the player's words. */
export function shownValue(settings: Settings, setting: Setting, language: Language): string {
  const value = valueOf(settings, setting);
  if ('choices' in setting) return setting.choices[value][language];
  return 'keysOf' in setting
    ? splitKeys(value)
        .map((key) => keyName(key, language))
        .join(' ')
    : value;
}

/** The value as it is stored. */
export function tidyValue(setting: Setting, typed: string): string {
  if ('least' in setting) return `${parseInteger(typed) ?? typed}`;
  return 'keysOf' in setting ? splitKeys(typed).join(' ') : typed.trim().toLowerCase();
}

/** Why a setting cannot take a value, if it cannot. */
export async function refusalOf(setting: Setting, value: string, owner: Owner): Promise<string | undefined> {
  const language = owner.language();
  const text = settingsText[language];
  if (!accepts(setting, value)) {
    if ('choices' in setting)
      return text.badChoice(setting.name, excerpt(value), Object.keys(setting.choices).join(', '));
    return 'least' in setting
      ? text.badNumber(setting.label[language].toLowerCase(), excerpt(value), setting.least, setting.most)
      : text.badKeys(excerpt(value));
  }
  if ('keysOf' in setting) return keyConflict(setting, value, owner);
  return (await setting.conflict?.((name) => (name === setting.name ? value : owner.settings.get(name))))?.[
    language
  ];
}

/** Stores a value that was not refused. Gives a sentence for each other command that has lost a key to it. */
export function changeSetting(
  setting: Setting,
  value: string | undefined,
  owner: Owner & Pick<Context, 'isSaving'>,
): Result<string[], string> {
  const { settings, language } = owner;
  const others = allKeySettings().filter(({ name }) => name !== setting.name);
  const before = others.map((other) => valueOf(settings, other));
  const isStored = settings.set({ [setting.name]: value });
  const text = settingsText[language()];
  // The folder takes writes, so it is the file that could not be read.
  if (!isStored) return fail(owner.isSaving() ? text.unreadable : systemText[language()].notSaved);
  const losers = others.filter((other, index) => valueOf(settings, other).length < before[index].length);
  return ok(
    losers.map((other) => text.keysLeft(other.label[language()], shownValue(settings, other, language()))),
  );
}
