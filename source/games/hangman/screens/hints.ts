import type { Language } from '../../../core/language.js';
import type { KeyTable } from '../../../ui/keys.js';
import { type KeyHint, endHints, hintsFor } from '../../../ui/text/key-hints.js';
import type { RoundData } from '../data.js';
import { hangmanText } from '../messages/play.js';

/** The footer after a round. Enter leads on, and Esc to the ranking. */
export function hintsAtEnd(keys: KeyTable, { turn, isClass }: RoundData, language: Language): KeyHint[] {
  const text = hangmanText[language];
  const [again, ...rest] = endHints(keys, ['end-review', 'end-share'], language);
  const [menu] = hintsFor(keys, ['menu'], language);
  const isLast = turn !== undefined && turn.round === turn.rounds;
  const next = isLast ? text.toRanking : turn ? text.nextRound : again.label;
  const leave = isClass ? text.endTurn : text.finish;
  return [
    { ...again, label: next },
    ...rest.map((hint) => (hint.key === menu?.key ? { ...hint, label: leave } : hint)),
  ];
}
