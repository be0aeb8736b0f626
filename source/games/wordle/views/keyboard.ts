/** The on-screen keyboard: where its keys are, and what each shows. */
import type { Dictionary } from '../../../core/language.js';
import type { Look } from '../../../ui/text/look.js';
import type { Mark } from '../engine/rules.js';
import { wordleText } from '../messages/play.js';
import { type TileSize, glyph, inRow, tileLines } from './tiles.js';

/** The largest first. */
export const KEY_SIZES: readonly TileSize[] = [
  { columns: 5, gap: 1, lines: '▄T▀' },
  { columns: 3, gap: 1, lines: 'T▀' },
  { columns: 3, gap: 1, lines: 'T' },
  { columns: 3, gap: 0, lines: 'T▀' },
  { columns: 3, gap: 0, lines: 'T' },
];

export const KEY_ROWS = 4;

const LETTERS: Record<Dictionary, string[]> = {
  es: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
  en: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
};

export type KeyRow = {
  readonly lines: string[];
  /** The name of the key at a column. */
  readonly keyAt: (x: number) => string | undefined;
};

export function keyboardWidth({ columns, gap }: TileSize): number {
  return 10 * (columns + gap) - gap;
}

/** The letters are those of the word's `language`, each with what is `known` of it. */
export function keyRows(
  look: Look,
  language: Dictionary,
  size: TileSize,
  known: ReadonlyMap<string, Mark>,
): KeyRow[] {
  const text = wordleText[look.language];
  const labels: Record<string, string | undefined> = { enter: text.enter, backspace: text.erase };

  function draw(name: string, place: number, own: TileSize): string[] {
    const mark = known.get(name);
    if (mark === 'absent') return tileLines(look, own, 'spent', look.color ? glyph(look, name) : '·');
    // Keys that touch are told apart by their shade.
    const untried = own.gap === 0 && place % 2 === 1 ? 'oddKey' : 'key';
    return tileLines(look, own, mark ?? untried, labels[name] ?? glyph(look, name));
  }

  function rowOf(names: readonly string[], own: TileSize): KeyRow {
    const keys = names.map((name, place) => draw(name, place, own));
    return { lines: inRow(keys, own.gap), keyAt: (x) => names[Math.floor(x / (own.columns + own.gap))] };
  }

  const wide = { ...size, columns: 3 * size.columns + 2, gap: 1 };
  return [...LETTERS[language].map((row) => rowOf([...row], size)), rowOf(Object.keys(labels), wide)];
}
