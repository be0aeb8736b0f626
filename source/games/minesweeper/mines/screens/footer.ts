import type { Language } from '../../../../core/language.js';
import type { KeyTable } from '../../../../ui/keys.js';
import { type KeyHint, endHints, hintsFor } from '../../../../ui/text/key-hints.js';
import type { MinesState } from '../reducer/state.js';

const ASSISTS = ['hint', 'undo'];

/** The few keys that matter now. The help has the rest. */
export function footerOf({ field, isUnaided }: MinesState, keys: KeyTable, language: Language): KeyHint[] {
  const allowed = (...commands: string[]): string[] =>
    commands.filter((command) => !(isUnaided && ASSISTS.includes(command)));
  if (field.status === 'won') return endHints(keys, ['review', 'share', 'race'], language);
  if (field.status === 'lost') return endHints(keys, allowed('review', 'undo', 'retry'), language);
  return hintsFor(keys, allowed('open', 'flag', 'hint', 'again', 'help', 'menu'), language);
}
