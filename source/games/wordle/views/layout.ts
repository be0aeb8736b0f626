/** Where the grid, the keyboard and the text go in a window. */
import { clamp } from '../../../core/lists.js';
import { type Room, marginFor } from '../../../ui/text/layout.js';
import { keyboardWidth } from './keyboard.js';

export const LEAST: Room = { columns: 40, rows: 12 };

export type Layout = {
  readonly isLarge: boolean;
  /** Whether blank lines part the rows of small tiles, and the rows of keys. */
  readonly isAiry: boolean;
  /** Whether the keyboard, and at the end the chart, fit beside the grid. */
  readonly hasPanel: boolean;
  /** Columns between keys. */
  readonly spacing: number;
  readonly top: number;
  readonly left: number;
  readonly gap: number;
  /** Of the grid and the panel. */
  readonly height: number;
};

const [LARGE, SMALL] = [33, 19];
const LEAST_GAP = 4;
/** The heading, the footer and four lines of text. */
const OTHER_ROWS = 6;

export function layoutFor({ columns, rows }: Room): Layout {
  const isLarge = columns >= LARGE + LEAST_GAP + keyboardWidth(1) && rows >= 18 + OTHER_ROWS;
  const isAiry = rows >= 13 + OTHER_ROWS;
  const height = isLarge ? 18 : isAiry ? 13 : 6;
  const grid = isLarge ? LARGE : SMALL;
  const spacing = columns >= grid + LEAST_GAP + keyboardWidth(1) ? 1 : 0;
  const panel = keyboardWidth(spacing);
  const hasPanel = columns >= grid + LEAST_GAP + panel;
  const gap = hasPanel ? clamp((columns - grid - panel) >> 1, LEAST_GAP, 8) : 0;
  const width = hasPanel ? grid + gap + panel : grid;
  const top = clamp((rows - height - OTHER_ROWS) >> 1, 0, 8);
  return { isLarge, isAiry, hasPanel, spacing, top, left: marginFor(width, columns), gap, height };
}
