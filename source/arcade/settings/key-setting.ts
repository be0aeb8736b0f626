/** The keys of a command, as a setting: their names, with spaces between. */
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
import type { Setting } from './setting.js';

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
