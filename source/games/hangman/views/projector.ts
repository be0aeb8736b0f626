/** The clue, the pupil's name and the misses, in letters that can be read from the back of a classroom. */
import { COMPACT, type FontSize, textLines } from '../../../ui/text/font.js';
import { spread, widest } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import { LARGE_SIZES, largeParagraph } from '../../../ui/text/large-text.js';
import { type Round, isRight } from '../reducer.js';
import { lettersOf, triesOf } from '../rules.js';

/** `caption` has the name at one end and the misses at the other. */
export type Projection = { readonly clue: string[]; readonly caption: string[] };

/** Stands for a wrong guess at the whole word. */
const WRONG_WORD = '*';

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
    for (const size of LARGE_SIZES) {
      const clue = text ? largeParagraph(text, size, columns) : [];
      const named = clue && clue.length + size.rows <= rows && caption(round, look, nick, size, columns);
      if (named) return { clue: clue.map((line) => tint(look, 'warn', line)), caption: named };
    }
  }
  return undefined;
}
