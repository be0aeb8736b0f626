import { BLACK, type Background, type Look, TILE_BLUE, WHITE, paint } from '../../ui/text/look.js';

const NAME = 'BUSCAMINAS';
/** "BUSCA" is on hidden tiles, and "MINAS" on open ones, in the colours of the numbers. */
// prettier-ignore
const OPEN: readonly Background[] = [[75, 'cyan'], [114, 'green'], [210, 'silver'], [141, 'cyan'], [215, 'brown']];

/** The name, a letter on each tile. It needs colour to be a picture. */
export function logo(look: Look, width: number): string[] {
  if (!look.color || width < 4 * NAME.length) return [];
  const backgrounds = [...NAME].map((_, index) => OPEN[index - OPEN.length] ?? TILE_BLUE);
  const letters = backgrounds.map((background, index) => {
    const color = background === TILE_BLUE ? WHITE : BLACK;
    return paint(look, { background, color, bold: true }, ` ${NAME[index]} `);
  });
  const edges = backgrounds.map((color) => paint(look, { color }, '▀▀▀'));
  return look.charset === 'unicode' ? [letters.join(' '), edges.join(' ')] : [letters.join(' ')];
}
