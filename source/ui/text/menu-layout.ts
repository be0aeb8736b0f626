/** Where a menu's choices go: in groups, in two columns if it asks for that, and closer as the window shrinks. */
import { clamp } from '../../core/lists.js';
import { textWidth } from '../../core/width.js';
import type { Space } from '../../world/world.js';
import type { Choice, Notice } from '../ui.js';
import { padEnd, widest } from './layout.js';
import { type Tone, unstyled } from './look.js';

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

/** A row of a column, padded so that the details line up. A heading has only a `label`. */
export type MenuLine = { readonly label: string; readonly tone: Tone; readonly detail?: Notice };

/** Each has room for the cursor's mark. */
export function menuLines(choices: Choices, rows: readonly MenuRow[], selected: number): MenuLine[] {
  const labelOf = (index: number): string =>
    [choices[index].key, choices[index].label].filter(Boolean).join('  ');
  const indexes = rows.filter((row) => typeof row === 'number');
  const widths = {
    all: widest(indexes.map(labelOf)),
    detailed: widest(indexes.filter((row) => choices[row].detail).map(labelOf)),
  };
  return rows.map((row) => {
    if (typeof row === 'string') return { label: row && `  ${row}`, tone: 'accent' };
    const { detail, tone = 'dim' } = choices[row];
    const label = `${row === selected ? '›' : ' '} ${padEnd(labelOf(row), detail ? widths.detailed : widths.all)} `;
    return {
      // A label's own colours would cut the cursor's bar.
      label: row === selected ? unstyled(label) : label,
      tone: row === selected ? 'selected' : 'plain',
      detail: detail ? { text: ` ${detail}`, tone } : undefined,
    };
  });
}

export function lineWidth({ label, detail }: MenuLine): number {
  return textWidth(label + (detail?.text ?? ''));
}

/** The roomiest arrangement that fits; failing that, one column that has to scroll. */
export function arrangeMenu(choices: Choices, space: Space): MenuRow[][] {
  const split = choices.findIndex(({ startsColumn }) => startsColumn);
  const all = choices.length;
  const inTwo = (isSpaced: boolean): MenuRow[][] => [
    rowsOf(choices, 0, split, isSpaced),
    rowsOf(choices, split, all, isSpaced),
  ];
  const isShort = (columns: MenuRow[][]): boolean => columns.every((rows) => rows.length <= space.rows);
  const widthOf = (columns: MenuRow[][]): number =>
    columns.reduce(
      (sum, rows) => sum + Math.max(0, ...menuLines(choices, rows, -1).map(lineWidth)),
      COLUMN_GAP,
    );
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
