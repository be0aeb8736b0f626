/** Numbers and symbols for the largest tiles, five pixels by five. A character is two pixels, one over the other. */
import { range } from '../../../../core/lists.js';
import { SYMBOLS } from './faces.js';

const PIXELS: Readonly<Record<string, string | undefined>> = {
  1: '..#.. .##.. ..#.. ..#.. .###.',
  2: '.###. ...#. .###. .#... .###.',
  3: '.###. ...#. ..##. ...#. .###.',
  4: '.#.#. .#.#. .###. ...#. ...#.',
  5: '.###. .#... .###. ...#. .###.',
  6: '.###. .#... .###. .#.#. .###.',
  7: '.###. ...#. ...#. ..#.. ..#..',
  8: '.###. .#.#. .###. .#.#. .###.',
  '?': '.###. ...#. ..##. ..... ..#..',
  '!': '..#.. ..#.. ..#.. ..... ..#..',
  [SYMBOLS.flag]: '.##.. .###. .##.. .#... .#...',
  [SYMBOLS.mine]: '..#.. .###. ##### .###. ..#..',
  [SYMBOLS.exploded]: '#.#.# .###. ##### .###. #.#.#',
  [SYMBOLS.wrong]: '#...# .#.#. ..#.. .#.#. #...#',
  [SYMBOLS.safe]: '..... ....# ...#. #.#.. .#...',
};

/** Three lines of five characters; nothing for a text that has no picture. */
export function largeGlyph(text: string): string[] | undefined {
  const pixels = PIXELS[text]?.split(' ');
  if (!pixels) return undefined;
  const isLit = (x: number, y: number): number => (pixels[y]?.[x] === '#' ? 1 : 0);
  return [-1, 1, 3].map((y) =>
    range(5)
      .map((x) => ' ▀▄█'[isLit(x, y) + 2 * isLit(x, y + 1)])
      .join(''),
  );
}
