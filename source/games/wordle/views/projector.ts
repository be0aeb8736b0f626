/** The pupil's name and the clue, for the back of a classroom. The misses are the rows of the grid. */
import { COMPACT, type FontSize } from '../../../ui/text/font.js';
import { padEnd, wrap } from '../../../ui/text/layout.js';
import { type Look, tint } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import { LARGE_SIZES, largeParagraph } from '../../../ui/text/large-text.js';
import { MAX_TRIES, lengthOf } from '../engine/rules.js';
import { type WordleState, clueOf } from '../reducer.js';
import { type Arrangement, gridWidth } from './grid.js';
import { KEY_ROWS } from './keyboard.js';
import { clueSentences } from './sentences.js';

/** A window of fewer rows fills a projector with large letters already. */
const LEAST_ROWS = 26;

/** On one line, and in the smallest letters its first word will do. */
function nameLines(look: Look, nick: string, size: FontSize, columns: number): string[] | undefined {
  return (size === COMPACT ? [nick, nick.split(' ')[0], ''] : [nick])
    .map((name) => largeParagraph(name, size, columns))
    .find((lines) => lines?.length === size.rows)
    ?.map((line) => tint(look, 'accent', padEnd(line, columns)));
}

/** `large` goes at the top of the `panel`, and `banner` over both that and the grid. */
type Projection = { readonly panel: Space; readonly large: string[]; readonly banner: string[] };

/** As large as fits. The clue goes beside the grid, or over a wide one, and is left out if it fits in neither place. */
export function projection(
  look: Look,
  body: Space,
  { tile, panel, isStacked, gap, text }: Arrangement,
  state: WordleState,
  nick: string,
): Projection | undefined {
  if (!panel || body.rows < LEAST_ROWS || look.charset !== 'unicode') return undefined;
  const columns = text.columns - (isStacked ? 0 : gridWidth(tile, lengthOf(state.puzzle)) + gap);
  const gridRows = MAX_TRIES * tile.lines.length;
  const small = clueSentences(state, look.language).flatMap((clue) => [...wrap(clue, columns), '']);

  function attempt(clue: string | undefined, size: FontSize, isOver: boolean): Projection | undefined {
    const width = isOver ? text.columns : columns;
    const drawn = clue ? largeParagraph(clue, size, width) : [];
    const lines = drawn?.map((line) => tint(look, 'warn', padEnd(line, width)));
    const name = nameLines(look, nick, size, columns);
    if (!lines || !name) return undefined;
    const [banner, large] = isOver
      ? [
          [...lines, ''],
          [...name, ''],
        ]
      : [[], [...name, ...lines, '']];
    const rows = body.rows - text.rows - banner.length - (isStacked ? gridRows : 0);
    const fits = rows >= Math.max(isStacked ? 0 : gridRows, large.length + small.length + KEY_ROWS);
    return fits ? { panel: { columns, rows }, large, banner } : undefined;
  }

  for (const clue of [clueOf(state), undefined]) {
    for (const size of LARGE_SIZES) {
      const found = attempt(clue, size, false) ?? attempt(clue, size, true);
      if (found) return found;
    }
  }
  return undefined;
}
