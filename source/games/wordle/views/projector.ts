/** The pupil's name and the clue, for the back of a classroom. The misses are the rows of the grid. */
import { MARGIN, wrap } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/world.js';
import { LARGE_SIZES, largeParagraph } from '../../words/large-text.js';
import { lengthOf } from '../engine/rules.js';
import { type WordleState, clueOf } from '../reducer.js';
import { type Arrangement, gridWidth } from './grid.js';
import { KEY_ROWS } from './keyboard.js';
import { clueSentences } from './sentences.js';

/** A window of fewer rows fills a projector with large letters already. */
const LEAST_ROWS = 26;

/** As large as fits, over an empty row. The name is cut to its first word before the clue is left out. */
function largeLines(look: Look, nick: string, clue: string | undefined, { columns, rows }: Space): string[] {
  for (const text of clue ? [clue, ''] : ['']) {
    for (const size of LARGE_SIZES) {
      const names = size === LARGE_SIZES.at(-1) ? [nick, nick.split(' ')[0], ''] : [nick];
      const name = names
        .map((each) => largeParagraph(each, size, columns))
        .find((lines) => lines?.length === size.rows);
      const below = text ? largeParagraph(text, size, columns) : [];
      if (name && below && name.length + below.length < rows)
        return [
          ...name.map((line) => tint(look, 'accent', line)),
          ...below.map((line) => tint(look, 'warn', line)),
          '',
        ];
    }
  }
  return [];
}

/** The panel takes all the room beside the grid, and the large letters come before its keyboard. */
export function projection(
  look: Look,
  body: Space,
  { tile, panel, gap, text }: Arrangement,
  state: WordleState,
  nick: string,
): { readonly panel: Space; readonly large: string[] } | undefined {
  if (!panel || body.rows < LEAST_ROWS || look.charset !== 'unicode') return undefined;
  const columns = body.columns - 2 * MARGIN - gridWidth(tile, lengthOf(state.puzzle)) - gap;
  const rows = body.rows - text.rows;
  const small = clueSentences(state, look.language).flatMap((clue) => [...wrap(clue, columns), '']);
  const large = largeLines(look, nick, clueOf(state), { columns, rows: rows - small.length - KEY_ROWS });
  return { panel: { columns, rows }, large };
}
