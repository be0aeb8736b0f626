import type { Language } from '../../../../core/language.js';
import type { KeyTable } from '../../../../ui/keys.js';
import { type KeyHint, endHints, hintAs, hintsFor } from '../../../../ui/text/key-hints.js';
import { boardText } from '../../board/messages.js';
import type { Advice } from '../views/advice.js';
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
  if (field.status === 'lost') {
    const drill = offersDrill(state) ? ['drill'] : [];
    return endHints(keys, [...drill, 'review', 'retry', ...assists('undo'), 'share'], language);
  }
  if (advice?.next)
    return [
      ...hintAs(keys, advice.action, boardText[language].next[advice.next], language),
      ...hintsFor(keys, ['open', 'flag', 'again', 'help', 'menu'], language),
    ];
  const restart = rival ? 'retry' : 'again';
  return hintsFor(keys, ['open', 'flag', ...assists('hint'), restart, 'help', 'menu'], language);
}
