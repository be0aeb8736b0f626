import { type Look, tint } from '../../ui/text/look.js';

/** None reaches the top of its row, so that the lines of a table stay apart. */
const HEIGHTS = '▁▂▃▄▅▆';

/** A character for each value, from the least of them to the greatest. */
export function sparkline(look: Look, values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const heightOf = (value: number): number =>
    Math.round(((value - least) / (most - least || 1)) * (HEIGHTS.length - 1));
  return tint(look, 'accent', values.map((value) => HEIGHTS[heightOf(value)]).join(''));
}
