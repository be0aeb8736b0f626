import { type Look, tint } from '../../ui/text/look.js';

const NAME = 'BUSCAMINAS';

/** The name, a letter on each tile. It needs colour to be a picture. */
export function logo(look: Look, width: number): string[] {
  const tiles = [...NAME].map((letter) => tint(look, 'selected', ` ${letter} `));
  return look.color && width >= 4 * NAME.length + 2 ? [`  ${tiles.join(' ')}`] : [];
}
