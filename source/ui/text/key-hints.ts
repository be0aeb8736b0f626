/** Keys as the footer and the help show them. */
import type { Language } from '../../core/language.js';
import { textWidth } from '../../core/width.js';
import { type KeyTable, commandFor, isCharacter } from '../keys.js';
import { commonText } from '../messages/common.js';
import { endKeyLabels, keyNames } from '../messages/keys.js';
import { beside, padEnd, tintedLines, widest, wrap } from './layout.js';
import { type Look, tint } from './look.js';

/** One item of a footer. A click on it presses `key`, if it has one. */
export type KeyHint = { readonly keys: string; readonly label: string; readonly key?: string };

const GAP = '   ';

export function keyName(key: string, language: Language): string {
  if (isCharacter(key)) return key;
  return key
    .split('+')
    .map((part) => keyNames[language][part] ?? part[0].toUpperCase() + part.slice(1))
    .join('+');
}

export function keyHint(key: string, label: string, language: Language): KeyHint {
  return { keys: keyName(key, language), label, key };
}

/** The footer's items for some commands of a table, with the keys that the player has for them. */
export function hintsFor(table: KeyTable, commands: readonly string[], language: Language): KeyHint[] {
  return commands.flatMap((command) => {
    const binding = table.find((each) => each.command === command);
    return binding?.keys.length ? [keyHint(binding.keys[0], binding.label[language], language)] : [];
  });
}

/** The name of a command's first key, for a sentence. Empty if it has none. */
export function keyFor(keys: KeyTable, command: string, language: Language): string {
  return hintsFor(keys, [command], language).at(0)?.keys ?? '';
}

/** A command's hint, under another `label` if one is given. None if the command has no key. */
export function hintAs(
  keys: KeyTable,
  command: string,
  label: string | undefined,
  language: Language,
): KeyHint[] {
  return hintsFor(keys, [command], language).map((hint) => ({ ...hint, label: label ?? hint.label }));
}

/** A command with no key, whose label says what Enter does at the end where that is not to play again. */
export const END_ENTER = 'end-enter';

/** The footer once a game is over: Enter plays again, and then come some commands of its table. */
export function endHints(
  table: KeyTable,
  commands: readonly string[],
  language: Language,
  enter?: string,
): KeyHint[] {
  const { label } = table.find(({ command }) => command === END_ENTER) ?? endKeyLabels.again;
  return [
    keyHint('enter', enter ?? label[language], language),
    ...hintsFor(table, [...commands, 'help', 'menu'], language),
  ];
}

/** The footer while a prompt is open. */
export function promptHints(language: Language): KeyHint[] {
  const { accept, back } = commonText[language];
  return [keyHint('enter', accept, language), keyHint('escape', back, language)];
}

function hintText({ keys, label }: KeyHint): string {
  return `${keys} ${label}`;
}

/** The items that fit. The last two, by custom the help and the way out, are the last to go. */
export function fitHints(hints: readonly KeyHint[], width: number): KeyHint[] {
  const kept = [...hints];
  while (kept.length > 1 && textWidth(kept.map(hintText).join(GAP)) > width)
    kept.splice(Math.max(0, kept.length - 3), 1);
  return kept;
}

export function footerLine(look: Look, hints: readonly KeyHint[]): string {
  return hints.map(({ keys, label }) => `${tint(look, 'title', keys)} ${tint(look, 'dim', label)}`).join(GAP);
}

/** The item of a footer under a column. */
export function hintAt(hints: readonly KeyHint[], x: number): KeyHint | undefined {
  let end = -GAP.length;
  return hints.find((hint) => {
    const start = end + GAP.length;
    end = start + textWidth(hintText(hint));
    return x >= start && x < end;
  });
}

/** A help page: some paragraphs, then every key. A long label wraps beside its keys. */
export function helpLines(
  look: Look,
  paragraphs: readonly string[],
  hints: readonly KeyHint[],
  width: number,
): string[] {
  const text = commonText[look.language];
  const keysWidth = Math.min(width >> 1, widest(hints.map(({ keys }) => keys)));
  const rows = hints.flatMap(({ keys, label }) =>
    beside(
      wrap(keys, keysWidth).map((line) => padEnd(tint(look, 'title', line), keysWidth)),
      wrap(label, width - keysWidth - 2),
      2,
    ),
  );
  return [
    ...paragraphs.flatMap((paragraph) => [...wrap(paragraph, width), '']),
    tint(look, 'strong', text.keys),
    ...rows,
    '',
    ...tintedLines(look, 'dim', text.always, width),
  ];
}

/** Every key of a table, with its longer label. A key that two commands have is the first one's. */
export function allHints(table: KeyTable, language: Language): KeyHint[] {
  return table
    .map((binding) => ({
      ...binding,
      keys: binding.keys.filter((key) => commandFor(table, key) === binding.command),
    }))
    .filter(({ keys }) => keys.length > 0)
    .map(({ keys, label, help }) => ({
      keys: keys.map((key) => keyName(key, language)).join(' '),
      label: (help ?? label)[language],
    }));
}
