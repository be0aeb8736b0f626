/** The letters to click on, which also show what is known. */
import { range } from '../../../core/lists.js';
import { type Look, type Style, needsShapes, paint, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import { type Round, hasEnye, isRight, usedLetters } from '../reducer.js';

const KEYS_IN_ROW = 9;
/** The lines of a key that a finger can hit. */
const TALL = 3;

type Alphabet = { readonly lines: string[]; letterAt: (x: number, y: number) => string | undefined };

/** A miss is gone, and a hit is green or in brackets. The keys are larger where there is room. */
export function alphabet(round: Round, look: Look, space: Space): Alphabet {
  const letters = [...'abcdefghijklmnñopqrstuvwxyz'].filter(
    (letter) => letter !== 'ñ' || hasEnye(round.puzzle, look.language),
  );
  const width = space.columns >= 6 * KEYS_IN_ROW && space.rows >= 5 ? 5 : 3;
  const pitch = {
    x: space.columns >= (width + 1) * KEYS_IN_ROW - 1 ? width + 1 : width,
    y: width === 3 ? 1 : space.rows >= 3 * TALL ? TALL : 2,
  };
  const rows = range(Math.ceil(letters.length / KEYS_IN_ROW)).map((row) =>
    letters.slice(row * KEYS_IN_ROW, (row + 1) * KEYS_IN_ROW),
  );
  const used = usedLetters(round);
  // Keys that touch those above and below would make stripes, so only large ones have caps.
  const cap: Style =
    look.theme === 'light'
      ? { color: [235, 'black'], background: [253, 'silver'] }
      : { color: [253, 'white'], background: [237, 'blue'] };
  const hit: Style = { color: [16, 'black'], background: [71, 'green'] };
  const margin = ' '.repeat((width - 3) / 2);

  function key(letter: string): string {
    const face = (left: string, right: string): string =>
      margin + left + letter.toUpperCase() + right + margin;
    if (!used.includes(letter)) return paint(look, pitch.y > 1 ? cap : {}, face(' ', ' '));
    if (!isRight(round.puzzle, letter)) return tint(look, 'bad', `${margin} · ${margin}`);
    return needsShapes(look) ? tint(look, 'good', face('[', ']')) : paint(look, hit, face(' ', ' '));
  }

  /** The half line of a tall key's cap, above or below its letter. */
  function edge(letter: string, block: string): string {
    const isHit = isRight(round.puzzle, letter) && !needsShapes(look);
    const color = used.includes(letter) ? isHit && hit.background : cap.background;
    return color && look.color && look.charset === 'unicode'
      ? paint(look, { color }, block.repeat(width))
      : ' '.repeat(width);
  }

  const across = (row: readonly string[], draw: (letter: string) => string): string =>
    row.map(draw).join(' '.repeat(pitch.x - width));
  if (pitch.y === TALL) {
    return {
      lines: rows.flatMap((row) => [
        across(row, (letter) => edge(letter, '▄')),
        across(row, key),
        across(row, (letter) => edge(letter, '▀')),
      ]),
      letterAt: (x, y) =>
        x % pitch.x < width ? rows[Math.floor(y / TALL)]?.[Math.floor(x / pitch.x)] : undefined,
    };
  }
  const lines = rows.map((row) => across(row, key));
  return {
    lines: pitch.y > 1 ? lines.flatMap((line) => ['', line]).slice(1) : lines,
    letterAt: (x, y) => (x % pitch.x < width ? rows[y / pitch.y]?.[Math.floor(x / pitch.x)] : undefined),
  };
}
