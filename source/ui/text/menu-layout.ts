/** Where a menu's choices go: in groups, in two columns if it asks for that, and closer as the window shrinks. */
import { clamp } from '../../core/lists.js';
import type { Space } from '../../world/world.js';
import type { Choice } from '../ui.js';
import { clip, padEnd, widest } from './layout.js';
import { type Look, tint, unstyled } from './look.js';

type Choices = readonly Choice<unknown>[];

/** The index of a choice, or a heading, which is empty between groups. */
export type MenuRow = number | string;

export const COLUMN_GAP = 3;

function rowsOf(choices: Choices, from: number, to: number, isSpaced: boolean): MenuRow[] {
  return choices
    .slice(from, to)
    .flatMap(({ gap, heading }, offset) => [
      ...(isSpaced && offset > 0 && (gap || heading) ? [''] : []),
      ...(heading ? [heading] : []),
      from + offset,
    ]);
}

/** The lines of a column, each with room for the cursor's mark. */
export function menuLines(
  look: Look,
  choices: Choices,
  rows: readonly MenuRow[],
  selected: number,
): string[] {
  const labelOf = (index: number): string =>
    [choices[index].key, choices[index].label].filter(Boolean).join('  ');
  const indexes = rows.filter((row) => typeof row === 'number');
  const widths = {
    all: widest(indexes.map(labelOf)),
    detailed: widest(indexes.filter((row) => choices[row].detail).map(labelOf)),
  };
  return rows.map((row) => {
    if (typeof row === 'string') return row && `  ${tint(look, 'accent', row)}`;
    const { detail, tone = 'dim' } = choices[row];
    const label = `${row === selected ? '›' : ' '} ${padEnd(labelOf(row), detail ? widths.detailed : widths.all)} `;
    // A label's own colours would cut the cursor's bar.
    const shown = row === selected ? tint(look, 'selected', unstyled(label)) : label;
    return detail ? `${shown} ${tint(look, tone, detail)}` : shown;
  });
}

/** The roomiest arrangement that fits; failing that, one column that has to scroll. */
export function arrangeMenu(look: Look, choices: Choices, space: Space): MenuRow[][] {
  const split = choices.findIndex(({ startsColumn }) => startsColumn);
  const all = choices.length;
  const inTwo = (isSpaced: boolean): MenuRow[][] => [
    rowsOf(choices, 0, split, isSpaced),
    rowsOf(choices, split, all, isSpaced),
  ];
  const isShort = (columns: MenuRow[][]): boolean => columns.every((rows) => rows.length <= space.rows);
  const widthOf = (columns: MenuRow[][]): number =>
    columns.reduce((sum, rows) => sum + widest(menuLines(look, choices, rows, -1)), COLUMN_GAP);
  const two = split > 0 ? [inTwo(true), inTwo(false)].find(isShort) : undefined;
  if (two && widthOf(two) <= space.columns) return two;
  return [[rowsOf(choices, 0, all, true)]].find(isShort) ?? [rowsOf(choices, 0, all, false)];
}

/** The choice in the other column that is nearest to `selected`. */
export function across(columns: readonly MenuRow[][], selected: number): number {
  const own = columns.find((rows) => rows.includes(selected)) ?? [];
  const other = columns.find((rows) => rows !== own) ?? own;
  const at = clamp(own.indexOf(selected), 0, other.length - 1);
  return other.slice(at).find((row) => typeof row === 'number') ?? selected;
}

/** Lines of one width, so that a list does not shift as it scrolls. */
export function evenLines(lines: readonly string[], most: number): string[] {
  const width = Math.min(most, widest(lines));
  return lines.map((line) => padEnd(clip(line, width), width));
}
