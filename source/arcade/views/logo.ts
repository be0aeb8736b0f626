import { FLAG, HIDDEN } from '../../games/minesweeper/buscaminas.js';
import { type Look, paint } from '../../ui/text/look.js';
import { cellStyle } from '../../games/minesweeper/views/tiles.js';

const NAME = 'BUSCAMINAS';
const ABOVE = '##1001F##2101###';
const BELOW = '#F2101##3F10012#';

/** The name, set in a strip of board. It needs colour to be a picture. */
export function logo(look: Look, width: number): string[] {
  const tile = (character: string, index: number, row: number): string => {
    const cell =
      character === HIDDEN || character === FLAG
        ? character
        : /\d/.test(character)
          ? Number(character)
          : 1 + (index % 6);
    return paint(look, cellStyle(look, cell, (index + row) % 2), ` ${character === '0' ? ' ' : character}`);
  };
  const rows = [ABOVE, `##1${NAME}1F#`, BELOW].map(
    (text, row) => `  ${[...text].map((each, index) => tile(each, index, row)).join('')}`,
  );
  return look.color && width >= 2 * ABOVE.length + 2 ? rows : [];
}
