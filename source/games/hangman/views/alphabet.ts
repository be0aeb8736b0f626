/** The letters to click on, which also show what is known. */
import { drawKeys, keyAt } from '../../../ui/text/keyboard.js';
import { marginFor } from '../../../ui/text/layout.js';
import { type Look, type Style, paint, tint } from '../../../ui/text/look.js';
import { type Round, hasEnye, isRight, usedLetters } from '../reducer.js';

const KEY_WIDTH = 3;

type Alphabet = { readonly lines: string[]; letterAt: (x: number, y: number) => string | undefined };

/** A hit is in brackets and a miss is gone, so that colour is not needed. */
export function alphabet(round: Round, look: Look, columns: number): Alphabet {
  const rows = hasEnye(round.puzzle, look.language)
    ? ['abcdefghijklmn', 'ñopqrstuvwxyz']
    : ['abcdefghijklm', 'nopqrstuvwxyz'];
  const pitch = columns >= 56 ? 4 : 3;
  const keys = rows.flatMap((row, y) => {
    const margin = marginFor((row.length - 1) * pitch + KEY_WIDTH, columns);
    return [...row].map((name, place) => ({ name, x: margin + place * pitch, y, width: KEY_WIDTH }));
  });
  const used = usedLetters(round);
  const cap: Style =
    look.theme === 'light'
      ? { color: [235, 'black'], background: [253, 'silver'] }
      : { color: [253, 'white'], background: [237, 'blue'] };

  function key(letter: string): string {
    if (!used.includes(letter)) return paint(look, cap, ` ${letter.toUpperCase()} `);
    return isRight(round.puzzle, letter)
      ? tint(look, 'good', `[${letter.toUpperCase()}]`)
      : tint(look, 'bad', ' · ');
  }

  return { lines: drawKeys(keys, ({ name }) => key(name)), letterAt: (x, y) => keyAt(keys, x, y) };
}
