import type { Language } from '../../../core/language.js';
import type { KeyTable } from '../../../ui/keys.js';
import { type KeyHint, hintsFor } from '../../../ui/text/key-hints.js';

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
