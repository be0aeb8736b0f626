/** One table of keys drives input, the footer and the help. */
import type { Localized } from '../core/catalogue.js';
import { commonKeyLabels, endKeyLabels } from './messages/keys.js';

export type Binding = {
  readonly command: string;
  /** Names as the decoder gives them. The footer shows the first. */
  readonly keys: readonly string[];
  /** A word or two for the footer. */
  readonly label: Localized;
  /** A longer one for the help, where the label does not say enough. */
  readonly help?: Localized;
  /**
   * A player may take even its last key for another command. Every command that a later version adds is so, or a
   * script that maps a key which used to be free would fail.
   */
  readonly isOptional?: boolean;
  /** It came after the numbers of line mode's list of keys were released, so it goes last there. */
  readonly isListedLast?: boolean;
};

export type KeyTable = readonly Binding[];

/** The same in every game, so never a letter or a digit. */
export const COMMON_KEYS: KeyTable = [
  { command: 'help', keys: ['?', 'f1'], ...commonKeyLabels.help },
  { command: 'hint', keys: ['!', 'f2'], ...commonKeyLabels.hint },
  { command: 'mute', keys: ['*', 'f3'], ...commonKeyLabels.mute },
  { command: 'menu', keys: ['escape'], ...commonKeyLabels.menu },
];

/**
 * What follows a finished match, in the games where letters and digits are typed. Minesweeper has letters for
 * these, and takes the same keys besides.
 */
export const END_KEYS = {
  again: { command: 'end-again', keys: ['+'], ...endKeyLabels.again },
  review: { command: 'end-review', keys: ['<'], ...endKeyLabels.review },
  share: { command: 'end-share', keys: ['='], ...endKeyLabels.share },
} satisfies Record<string, Binding>;

type EndExit = keyof typeof END_KEYS;

/** Where a command leads, if it is one of `END_KEYS`. */
export function endExit(command: string | undefined): EndExit | undefined {
  return (Object.keys(END_KEYS) as EndExit[]).find((exit) => END_KEYS[exit].command === command);
}

const NAMED_KEY =
  /^(?:(?:shift\+|ctrl\+)?(?:up|down|left|right|home|end|pageup|pagedown)|(?:shift\+)?tab|enter|space|escape|backspace|delete|f[1-4]|ctrl\+[abefgklnoprtuvwxy]|alt\+[a-z0-9])$/;

export function isKeyName(name: string): boolean {
  return NAMED_KEY.test(name) || /^[!-~\u00a1-\u1fff]$/.test(name);
}

/** Whether a key is a character, and not a named one such as `enter`. */
export function isCharacter(name: string): boolean {
  return [...name].length === 1;
}

/** Whether a game that reads words or digits would take the key as typing. */
export function isTypingKey(name: string): boolean {
  const editing = ['enter', 'space', 'backspace', 'delete', 'left', 'right', 'up', 'down', '-'];
  return (
    editing.includes(name) ||
    (isCharacter(name) && (/\d/.test(name) || name.toLowerCase() !== name.toUpperCase()))
  );
}

/** What a command that has been left with no key is stored as. */
export const NO_KEY = 'none';

export function splitKeys(text: string): string[] {
  return text === NO_KEY ? [] : text.split(/\s+/).filter(Boolean);
}

/** The table with the player's own keys. A key that they gave to one command is taken from the others. */
export function remap(table: KeyTable, own: (binding: Binding) => string | undefined): KeyTable {
  const chosen = table.map(own).map((text) => (text === undefined ? undefined : splitKeys(text)));
  const taken = new Set(chosen.flat());
  return table.map((binding, index) => ({
    ...binding,
    keys: chosen[index] ?? binding.keys.filter((key) => !taken.has(key)),
  }));
}

/** Caps Lock changes nothing, unless the capital has a command of its own. */
export function commandFor(table: KeyTable, key: string): string | undefined {
  const find = (name: string): Binding | undefined => table.find(({ keys }) => keys.includes(name));
  return (find(key) ?? find(key.toLowerCase()))?.command;
}

/** A table from the labels of some commands and the keys of each. */
export function keyTable<Name extends string>(
  labels: Readonly<Record<Name, Pick<Binding, 'label' | 'help'>>>,
  keys: Readonly<Record<NoInfer<Name>, readonly string[]>>,
  prefix = '',
): KeyTable {
  return (Object.keys(labels) as Name[]).map((name) => ({
    command: prefix + name,
    keys: keys[name],
    ...labels[name],
  }));
}

/** The same table, with some of its commands optional. */
export function withOptional(table: KeyTable, commands: readonly string[]): KeyTable {
  return table.map((binding) =>
    commands.includes(binding.command) ? { ...binding, isOptional: true } : binding,
  );
}
