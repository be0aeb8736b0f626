/** Sentences in letters that can be read from the back of a classroom. */
import { COMPACT, type FontSize, fontSize, textLines } from './font.js';
import { center, widest } from './layout.js';

/** The largest first. */
export const LARGE_SIZES = [fontSize(10, true), fontSize(7, true), fontSize(5, true), COMPACT];

/** Broken between words. Nothing if a word is too wide, or the font cannot draw it. */
export function largeParagraph(text: string, size: FontSize, columns: number): string[] | undefined {
  const space = widest(textLines(' ', size) ?? []) + 2 * size.pen[0];
  const lines: string[][] = [];
  for (const word of text.trim().split(/\s+/)) {
    const drawn = textLines(word, size);
    if (!drawn || widest(drawn) > columns) return undefined;
    const last = lines.at(-1);
    if (!last || widest(last) + space + widest(drawn) > columns) lines.push(drawn);
    else
      lines.splice(
        -1,
        1,
        last.map((row, y) => row + ' '.repeat(space) + drawn[y]),
      );
  }
  return lines.flat().map((row) => center(row, columns));
}
