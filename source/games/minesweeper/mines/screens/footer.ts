import type { Language } from '../../../../core/language.js';
import type { KeyTable } from '../../../../ui/keys.js';
import { type KeyHint, endHints, hintsFor } from '../../../../ui/text/key-hints.js';
import { boardText } from '../../messages/board.js';
import type { Advice } from '../../views/advice.js';
import { type MinesState, offersDrill } from '../reducer/state.js';

/** The few keys that matter now. The help has the rest. */
export function footerOf(
  state: MinesState,
  advice: Advice | undefined,
  keys: KeyTable,
  language: Language,
): KeyHint[] {
  const { field, isUnaided, rival } = state;
  const assists = (command: string): string[] => (isUnaided ? [] : [command]);
  if (field.status === 'won') return endHints(keys, ['review', 'share', rival ? 'retry' : 'race'], language);
  if (field.status === 'lost')
    return endHints(
      keys,
      [...(offersDrill(state) ? ['drill'] : []), 'review', 'retry', ...assists('undo'), 'share'],
      language,
    );
  if (!advice?.next)
    return hintsFor(
      keys,
      ['open', 'flag', ...assists('hint'), rival ? 'retry' : 'again', 'help', 'menu'],
      language,
    );
  const label = boardText[language].next[advice.next];
  return [
    ...hintsFor(keys, [advice.action], language).map((hint) => ({ ...hint, label })),
    ...hintsFor(keys, ['open', 'flag', 'again', 'help', 'menu'], language),
  ];
}
