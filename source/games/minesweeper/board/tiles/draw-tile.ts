/** One tile as lines of characters. A line is padded before it is styled. */
import { range } from '../../../../core/lists.js';
import { type Look, paint } from '../../../../ui/text/look.js';
import { type Face, SYMBOLS, type Tile, faceOf } from './faces.js';
import { TILE_SIZES, type TileSize } from './sizes.js';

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
  '~': '..... .#... #.#.# ...#. .....',
  '!': '..#.. ..#.. ..#.. ..... ..#..',
  [SYMBOLS.flag]: '.##.. .###. .##.. .#... .#...',
  [SYMBOLS.mine]: '..#.. .###. ##### .###. ..#..',
  [SYMBOLS.exploded]: '#.#.# .###. ##### .###. #.#.#',
  [SYMBOLS.wrong]: '#...# .#.#. ..#.. .#.#. #...#',
  [SYMBOLS.safe]: '..... ....# ...#. #.#.. .#...',
};

/** Three lines of five characters; nothing for a text that has no picture. */
function largeGlyph(text: string): string[] | undefined {
  const pixels = PIXELS[text]?.split(' ');
  if (!pixels) return undefined;
  const isLit = (x: number, y: number): number => (pixels[y]?.[x] === '#' ? 1 : 0);
  return [-1, 1, 3].map((y) =>
    range(5)
      .map((x) => ' ▀▄█'[isLit(x, y) + 2 * isLit(x, y + 1)])
      .join(''),
  );
}

function centred(text: string, width: number, fill: string): string {
  return text.padStart((width + text.length) >> 1, fill).padEnd(width, fill);
}

/** The lines between a tile's edges. */
function faceLines({ text, fill = ' ', brackets }: Face, width: number, height: number): string[] {
  const glyph = height === 3 ? largeGlyph(text) : undefined;
  const lines = glyph ?? range(height).map((row) => (row === height >> 1 ? text : ''));
  return lines.map((line, row) =>
    brackets && row === height >> 1 && line.length <= width - 2
      ? brackets[0] + centred(line, width - 2, fill) + brackets[1]
      : centred(line, width, fill),
  );
}

/** Part of a character's height, in the tile's colour: the rest is the gap to the next tile. */
function edge(look: Look, face: Face, width: number, side: 'top' | 'bottom' | 'half'): string {
  if (!look.color || look.charset !== 'unicode')
    return side === 'top'
      ? paint(look, { ...face.style, underline: false }, centred('', width, face.fill ?? ' '))
      : ' '.repeat(width);
  const color = face.style.background;
  if (side === 'half' || look.depth === 16)
    return paint(look, { color }, (side === 'top' ? '▄' : '▀').repeat(width));
  return side === 'top'
    ? paint(look, { color }, '▆'.repeat(width))
    : paint(look, { color, inverse: true }, '▂'.repeat(width));
}

export function drawTile(look: Look, tile: Tile, size: TileSize): string[] {
  const face = faceOf(look, tile, size);
  if (size === 'small')
    return [
      paint(
        look,
        face.style,
        face.brackets ? (face.text.at(-1) ?? ' ') + face.brackets[1] : face.text.padEnd(2),
      ),
    ];
  const width = TILE_SIZES[size].width - 1;
  const middle = faceLines(face, width, size === 'huge' && look.charset === 'unicode' ? 3 : 1);
  const padding = size === 'huge' && middle.length === 1 ? [centred('', width, face.fill ?? ' ')] : [];
  const painted = [...padding, ...middle, ...padding].map((line) => paint(look, face.style, line));
  const lines =
    size === 'medium'
      ? [...painted, edge(look, face, width, 'half')]
      : [edge(look, face, width, 'top'), ...painted, edge(look, face, width, 'bottom')];
  return lines.map((line) => `${line} `);
}

/** A tile in a line of text, as in a legend. */
export function sampleTile(look: Look, tile: Tile): string {
  return drawTile(look, tile, 'medium')[0].slice(0, -1);
}
