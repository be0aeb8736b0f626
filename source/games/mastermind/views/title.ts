/** The game's name in block letters, each the colour of a peg. */
import { range } from '../../../core/lists.js';
import { WIDTHS, glyphLines, fontSize } from '../../../ui/text/font.js';
import { type Look, paint, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/world.js';
import { DIGITS } from '../engine/rules.js';
import { pegColors } from './pegs.js';

export const NAME = 'mastermind';

/** The first `lit` letters have their colour. */
export function titleLines(look: Look, { columns, rows }: Space, lit: number): string[] {
  // The smallest letters take 59 columns, and go without a margin.
  const width = Math.max(Math.min(columns, 59), columns - 8);
  const size = WIDTHS.map((each) => fontSize(each, look.charset === 'unicode')).find(
    (each) => NAME.length * (each.width + each.pen[0]) - each.pen[0] <= width && each.rows <= rows,
  );
  const letters = [...NAME].map((letter, index) =>
    (size ? glyphLines(letter, size) : [letter.toUpperCase()]).map((line) =>
      index < lit
        ? paint(look, { color: pegColors(look, DIGITS[index % 6])?.[0] }, line)
        : tint(look, 'faint', line),
    ),
  );
  const gap = ' '.repeat(size?.pen[0] ?? 1);
  return range(letters[0].length).map((y) => letters.map((lines) => lines[y]).join(gap));
}
