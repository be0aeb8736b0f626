/** The clue, the pupil's name and the misses, in letters that can be read from the back of a classroom. */
import { COMPACT, type FontSize, fontSize, textLines } from '../../../ui/text/font.js';
import { center, spread, widest } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/world.js';
import { type Round, isRight } from '../reducer.js';
import { lettersOf, triesOf } from '../rules.js';

/** `caption` has the name at one end and the misses at the other. */
export type Projection = { readonly clue: string[]; readonly caption: string[] };

/** The largest first. */
const SIZES = [fontSize(10, true), fontSize(7, true), fontSize(5, true), COMPACT];
/** Stands for a wrong guess at the whole word. */
const WRONG_WORD = '*';

/** Broken between words. Nothing if a word is too wide, or the font cannot draw it. */
function paragraph(text: string, size: FontSize, columns: number): string[] | undefined {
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

/** Room is kept for every miss that the round allows, and a name that would not leave it is left out. */
function caption(
  round: Round,
  look: Look,
  nick: string,
  size: FontSize,
  columns: number,
): string[] | undefined {
  const wrong = round.moves.filter((move) => !isRight(round.puzzle, move)).map(lettersOf);
  const misses =
    textLines(wrong.map((move) => (move.length === 1 ? move : WRONG_WORD)).join(' '), size) ?? [];
  const room = columns - widest(textLines(' m'.repeat(triesOf(round.puzzle)), size) ?? []);
  const names = size === COMPACT ? [nick, nick.split(' ')[0], ''] : [nick];
  const name = names.map((each) => textLines(each, size)).find((lines) => lines && widest(lines) <= room);
  return name?.map((row, y) => spread(tint(look, 'accent', row), tint(look, 'bad', misses[y]), columns));
}

/** As large as fits in `space`. A clue that does not fit leaves its room to the caption. */
export function projection(round: Round, look: Look, nick: string, space: Space): Projection | undefined {
  const { definition, clue: category } = round.puzzle;
  const { columns, rows } = space;
  for (const text of [definition ?? category, null]) {
    for (const size of SIZES) {
      const clue = text ? paragraph(text, size, columns) : [];
      const named = clue && clue.length + size.rows <= rows && caption(round, look, nick, size, columns);
      if (named) return { clue: clue.map((line) => tint(look, 'warn', line)), caption: named };
    }
  }
  return undefined;
}
