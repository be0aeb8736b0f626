/** A setting is a handle: it names a stored text, and knows what that text means. */
import type { Localized } from '../../core/catalogue.js';
import { parseInteger } from '../../core/text.js';
import {
  type Binding,
  COMMON_KEYS,
  END_KEYS,
  type KeyTable,
  NO_KEY,
  isKeyName,
  isTypingKey,
  splitKeys,
} from '../../ui/keys.js';
import { settingLabels } from '../messages/settings.js';

/** The values that a setting takes. */
export type Range =
  | { readonly kind: 'choice'; readonly choices: Readonly<Record<string, Localized>> }
  | { readonly kind: 'number'; readonly least: number; readonly most: number }
  /** `table` has every command that these keys must not clash with. */
  | { readonly kind: 'keys'; readonly command: string; readonly table: KeyTable }
  | { readonly kind: 'text' };

export type SettingValue = string | number | boolean;

export type GetSetting = <Value extends SettingValue>(setting: Setting<Value>) => Value;

type Basics<Value> = {
  readonly name: string;
  readonly label: Localized;
  readonly fallback: Value;
  /** A room's visitor, who has no sound, is not offered it. */
  readonly needsSound?: boolean;
  /** Why the settings, with this one changed, do not go together, if they do not. */
  readonly conflict?: (get: GetSetting) => Promise<Localized | undefined>;
};

export type Setting<Value extends SettingValue = SettingValue> = Basics<Value> & {
  readonly range: Range;
  /** Nothing for a text that is not one of its values. */
  readonly parse: (text: string) => Value | undefined;
};

/** A value as it is stored and typed. */
export function textOf(value: SettingValue): string {
  return typeof value === 'boolean' ? (value ? 'on' : 'off') : `${value}`;
}

export function choiceSetting<Value extends string>({
  choices,
  ...basics
}: Basics<NoInfer<Value>> & { readonly choices: Readonly<Record<Value, Localized>> }): Setting<Value> {
  const isChoice = (text: string): text is Value => Object.hasOwn(choices, text);
  return {
    ...basics,
    range: { kind: 'choice', choices },
    parse: (text) => (isChoice(text) ? text : undefined),
  };
}

export function switchSetting({
  choices = settingLabels.onOff,
  ...basics
}: Basics<boolean> & { readonly choices?: Readonly<Record<'on' | 'off', Localized>> }): Setting<boolean> {
  const parse = (text: string): boolean | undefined => [true, false].find((value) => textOf(value) === text);
  return { ...basics, range: { kind: 'choice', choices }, parse };
}

export function numberSetting({
  least,
  most,
  ...basics
}: Basics<number> & { readonly least: number; readonly most: number }): Setting<number> {
  function parse(text: string): number | undefined {
    const number = parseInteger(text) ?? NaN;
    return number >= least && number <= most ? number : undefined;
  }
  return { ...basics, range: { kind: 'number', least, most }, parse };
}

/** Something that the program remembers for itself. No page lists it. */
export function noteSetting(name: string): Setting<string> {
  return {
    name,
    label: { es: name, en: name },
    fallback: '',
    range: { kind: 'text' },
    parse: (text) => text,
  };
}

const MOST_KEYS = 4;

/** They are pressed in games that read words or digits, so none can be a key that types. */
export const SHARED_KEYS: KeyTable = [...COMMON_KEYS, ...Object.values(END_KEYS)];

export function keySetting({ command, keys, label, help }: Binding, table: KeyTable = []): Setting<string> {
  const isShared = SHARED_KEYS.some((each) => each.command === command);

  function parse(text: string): string | undefined {
    // Without the menu there would be no way back to the settings.
    if (text === NO_KEY) return command === 'menu' ? undefined : text;
    const wanted = splitKeys(text);
    const areKeys = wanted.every((key) => isKeyName(key) && !(isShared && isTypingKey(key)));
    return areKeys && wanted.length > 0 && wanted.length <= MOST_KEYS ? wanted.join(' ') : undefined;
  }

  const range = { kind: 'keys', command, table } as const;
  return { name: `keys.${command}`, label: help ?? label, fallback: keys.join(' '), range, parse };
}
