/** Checking and changing one setting from what was typed, for the menu and for `config`. */
import type { Language } from '../../core/language.js';
import { type Result, fail, ok } from '../../core/result.js';
import { excerpt } from '../../core/text.js';
import { COMMON_KEYS, type KeyTable, NO_KEY, splitKeys } from '../../ui/keys.js';
import { keyName } from '../../ui/text/key-hints.js';
import type { App, Context } from '../contract.js';
import { settingsText } from '../messages/settings.js';
import { systemText } from '../messages/system.js';
import { SOUND } from './general.js';
import { allKeySettings } from './list.js';
import {
  type GetSetting,
  type Range,
  type Setting,
  type SettingValue,
  keySetting,
  textOf,
} from './setting.js';
import type { Settings } from './settings.js';

type Owner = Pick<Context, 'games' | 'settings' | 'language' | 'isSaving'>;
type KeysRange = Extract<Range, { kind: 'keys' }>;

function keysInForce(settings: Settings, table: KeyTable, command: string): readonly string[] {
  const own = table.filter((binding) => !COMMON_KEYS.includes(binding));
  return settings.keys(own).find((binding) => binding.command === command)?.keys ?? [];
}

/** A key can be taken from a command's defaults, but not from a common command, nor the last of a needed one. */
function keyConflict(
  { command, table }: KeysRange,
  wanted: readonly string[],
  owner: Owner,
): string | undefined {
  const { settings } = owner;
  const language = owner.language();
  for (const other of table.filter((binding) => binding.command !== command)) {
    const keys = keysInForce(settings, table, other.command);
    const isFixed = settings.own(keySetting(other)) !== undefined || COMMON_KEYS.includes(other);
    const shared = keys.find((key) => wanted.includes(key));
    const isLast = !other.isOptional && keys.every((key) => wanted.includes(key));
    if (shared && (isFixed || isLast)) return settingsText[language].keyTaken(shared, other.label[language]);
  }
  return undefined;
}

/** The value in force, as text. A command's keys are its defaults less those that the player gave to another. */
export function textInForce(settings: Settings, setting: Setting): string {
  const { range } = setting;
  return range.kind === 'keys'
    ? keysInForce(settings, range.table, range.command).join(' ') || NO_KEY
    : textOf(settings.get(setting));
}

/** The value in force, in the player's words. */
export function shownValue(settings: Settings, setting: Setting, language: Language): string {
  const { range } = setting;
  const text = textInForce(settings, setting);
  if (range.kind === 'choice') return range.choices[text][language];
  if (range.kind !== 'keys') return text;
  const names = splitKeys(text).map((key) => keyName(key, language));
  return names.join(' ') || settingsText[language].noKey;
}

function notAValue({ name, label, range }: Setting, typed: string, language: Language): string {
  const text = settingsText[language];
  if (range.kind === 'choice')
    return text.badChoice(name, excerpt(typed), Object.keys(range.choices).join(', '));
  if (range.kind !== 'number') return text.badKeys(excerpt(typed));
  return text.badNumber(label[language].toLowerCase(), excerpt(typed), range.least, range.most);
}

/** The value that was typed, or why the setting cannot take it. */
export async function checkValue(
  setting: Setting,
  typed: string,
  owner: Owner,
): Promise<Result<SettingValue, string>> {
  const { range } = setting;
  const text = range.kind === 'keys' ? typed.trim() : typed.trim().toLowerCase();
  const value = setting.parse(text);
  if (value === undefined) return fail(notAValue(setting, text, owner.language()));
  const get: GetSetting = (each) =>
    (each.name === setting.name ? each.parse(text) : undefined) ?? owner.settings.get(each);
  const conflict =
    range.kind === 'keys'
      ? keyConflict(range, splitKeys(text), owner)
      : (await setting.conflict?.(get))?.[owner.language()];
  return conflict ? fail(conflict) : ok(value);
}

/** Stores a checked value, or with none resets it. Gives a sentence for each other command that has lost a key. */
export function changeSetting(
  setting: Setting,
  value: SettingValue | undefined,
  owner: Owner,
): Result<string[], string> {
  const { settings, language } = owner;
  const others = allKeySettings(owner.games).filter(({ name }) => name !== setting.name);
  const before = others.map((other) => textInForce(settings, other));
  const isStored = value === undefined ? settings.reset(setting) : settings.set(setting, value);
  const text = settingsText[language()];
  // The folder takes writes, so it is the file that could not be read.
  if (!isStored) return fail(owner.isSaving() ? text.unreadable : systemText[language()].notSaved);
  const losers = others.filter(
    (other, index) => splitKeys(textInForce(settings, other)).length < splitKeys(before[index]).length,
  );
  return ok(
    losers.map((other) => text.keysLeft(other.label[language()], shownValue(settings, other, language()))),
  );
}

/** Stores what was typed or picked, or gives the reason why not. */
export async function storeSetting(app: App, setting: Setting, typed: string): Promise<string | undefined> {
  const checked = await checkValue(setting, typed, app);
  if (!checked.ok) return checked.error;
  const changed = changeSetting(setting, checked.value, app);
  for (const sentence of changed.ok ? changed.value : [changed.error])
    app.ui.tell(sentence, changed.ok ? 'warn' : 'bad');
  if (setting === SOUND) app.sound.setMuted(!app.settings.get(SOUND));
  return undefined;
}
