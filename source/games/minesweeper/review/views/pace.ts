/** The pace of play, as bars over the timeline. */
import { clamp, range, sum } from '../../../../core/lists.js';
import { type Look, tint } from '../../../../ui/text/look.js';

const BARS = ' ▁▂▃▄▅▆▇█';

export function hasBars(look: Look, { isTimed }: { readonly isTimed: boolean }): boolean {
  return isTimed && look.charset === 'unicode';
}

/** From the moves in each column, a share of the fastest stretch. The fewer they are, the wider each is spread. */
export function paceOf(moves: readonly number[]): number[] {
  const reach = clamp(
    Math.ceil((1.5 * moves.length) / Math.max(1, sum(moves))),
    2,
    Math.max(2, moves.length >> 3),
  );
  const smooth = moves.map((_, column) => {
    const weights = moves.map((_, other) => Math.max(0, reach - Math.abs(other - column)));
    return sum(weights.map((weight, other) => weight * moves[other])) / sum(weights);
  });
  const most = Math.max(...smooth) || 1;
  return smooth.map((each) => each / most);
}

/** Those up to the column of the playhead are lit. */
export function paceLines(look: Look, pace: readonly number[], head: number, rows: number): string[] {
  return range(rows).map((row) => {
    const below = 8 * (rows - 1 - row);
    const bars = pace.map((share) => BARS[clamp(Math.ceil(share * rows * 8) - below, 0, 8)]).join('');
    return tint(look, 'accent', bars.slice(0, head + 1)) + tint(look, 'faint', bars.slice(head + 1));
  });
}
