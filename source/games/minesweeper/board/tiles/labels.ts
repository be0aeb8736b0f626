/** The numbers of the rows and columns. Those of the cursor are lit. */
import type { Size } from '../../../../core/grid.js';
import { range } from '../../../../core/lists.js';
import { type Look, paint, tint } from '../../../../ui/text/look.js';
import type { Viewport } from '../../../../ui/text/viewport.js';
import { TILE_SIZES, type TileSize, labelColumns } from './sizes.js';

function label(look: Look, text: string, isLit: boolean): string {
  if (!isLit) return tint(look, 'dim', text);
  return look.color
    ? paint(look, { bold: true }, tint(look, 'warn', text))
    : paint(look, { inverse: true }, text);
}

/** An arrow beside the first or last row in view says that the board goes on. */
export function rowLabel(
  look: Look,
  board: Size,
  { top, height }: Viewport,
  row: number,
  isLit: boolean,
): string {
  const text = `${row + 1}`;
  const hasMoreAbove = row === top && row > 0;
  const hasMoreBelow = row === top + height - 1 && row < board.height - 1;
  const after = hasMoreAbove || hasMoreBelow ? tint(look, 'accent', hasMoreBelow ? '↓' : '↑') : ' ';
  return `${' '.repeat(labelColumns(board) - 1 - text.length)}${label(look, text, isLit)}${after}`;
}

/** Small tiles past column 9 have room for every fifth number. The lit one pushes its neighbours out. */
export function columnLabels(
  look: Look,
  board: Size,
  { left, width }: Viewport,
  size: TileSize,
  lit?: number,
): string {
  const step = TILE_SIZES[size].width;
  const spanOf = (column: number): { from: number; to: number } => {
    const digits = `${column + 1}`.length;
    const inset = size === 'small' ? 0 : (step - 1 - digits) >> 1;
    const from = Math.min((column - left) * step + inset, width * step - digits);
    return { from, to: from + digits };
  };
  const isClearOfLit = (column: number): boolean =>
    lit === undefined ||
    lit < left ||
    lit >= left + width ||
    spanOf(column).to < spanOf(lit).from ||
    spanOf(column).from > spanOf(lit).to;
  const isRegular = (column: number): boolean =>
    size !== 'small' || left + width <= 9 || (column + 1) % 5 === 0 || column === 0;

  let line = ' '.repeat(labelColumns(board));
  let end = 0;
  for (const column of range(width).map((index) => left + index)) {
    if (column !== lit && !(isRegular(column) && isClearOfLit(column))) continue;
    const { from, to } = spanOf(column);
    line += ' '.repeat(Math.max(0, from - end)) + label(look, `${column + 1}`, column === lit);
    end = to;
  }
  return line;
}
