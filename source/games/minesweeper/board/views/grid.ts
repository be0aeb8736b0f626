/** The classic grid, exact to the character. */
import { type Position, type Size, sizeOf } from '../../../../core/grid.js';
import type { Language } from '../../../../core/language.js';
import { range } from '../../../../core/lists.js';
import { type Look, RESET, paint } from '../../../../ui/text/look.js';
import type { Skin, Viewport } from '../../../../ui/text/viewport.js';
import type { Space } from '../../../../world/terminal.js';
import { type Cell, HIDDEN, isRevealed } from '../../buscaminas.js';
import { gridText } from '../messages.js';

/** Where the view is, or nothing when the whole board shows. */
export function describeViewport(
  { top, left, width, height }: Viewport,
  board: Size,
  language: Language,
): string {
  if (width === board.width && height === board.height) return '';
  const { inView, range } = gridText[language];
  return inView(range(top + 1, top + height, board.height), range(left + 1, left + width, board.width));
}

const GREY = '\u001B[90m';
const BLUE = '\u001B[94m';
const RED = '\u001B[91m';

const CELL_WIDTH = 3;
const LABEL_WIDTH = 2;
const HEADER_ROWS = 2;

/** Cells and labels widen past 99, so that the columns stay aligned. */
function widths({ width, height }: Size, leastCell = CELL_WIDTH): { cell: number; label: number } {
  return {
    cell: Math.max(leastCell, `${width}`.length + 1),
    label: Math.max(LABEL_WIDTH, `${height}`.length),
  };
}

/** How many cells of the grid fit in some room. */
export function gridCapacity(size: Size, space: Space): Size {
  const { cell, label } = widths(size);
  return {
    width: Math.floor((space.columns - label - ' |'.length) / cell),
    height: space.rows - HEADER_ROWS,
  };
}

/** The characters that the grid takes with at most `capacity` cells in view. */
export function gridSize(size: Size, capacity: Size): Size {
  const { cell, label } = widths(size);
  return {
    width: label + ' |'.length + cell * Math.min(size.width, capacity.width),
    height: HEADER_ROWS + Math.min(size.height, capacity.height),
  };
}

/** The numbered edges around cells that `drawCell` gives, already padded to the width that it is told. */
export function gridLines(
  size: Size,
  viewport: Viewport,
  drawCell: (row: number, column: number, width: number) => string,
  { leastCell = CELL_WIDTH, drawLabel = (_row: number, label: string): string => label } = {},
): string[] {
  const { cell, label } = widths(size, leastCell);
  const columns = range(viewport.width).map((index) => viewport.left + index);
  const rows = range(viewport.height).map((index) => viewport.top + index);
  return [
    `${' '.repeat(label)} |${columns.map((column) => `${column + 1}`.padStart(cell)).join('')}`,
    `${'-'.repeat(label + 1)}+${'-'.repeat(cell * columns.length)}`,
    ...rows.map(
      (row) =>
        `${drawLabel(row, `${row + 1}`.padStart(label))} |${columns.map((column) => drawCell(row, column, cell)).join('')}`,
    ),
  ];
}

/** The bright blue and red are hard to read on white. */
const ON_WHITE = { [BLUE]: '\u001B[34m', [RED]: '\u001B[31m', [GREY]: GREY };

function colorOf(cell: Cell, isOnWhite: boolean): string {
  const color = cell === HIDDEN ? GREY : isRevealed(cell) ? BLUE : RED;
  return isOnWhite ? ON_WHITE[color] : color;
}

type GridOptions = {
  /** What an empty cell shows. */
  readonly zero?: string;
  /** Off in line mode, whose colours are part of the transcript. */
  readonly followsTheme?: boolean;
  readonly highlight?: Partial<Position>;
  /** A character to put before a cell's own. */
  readonly signAt?: (row: number, column: number) => string | undefined;
};

/** A `highlight` with no column is a whole row. */
export function gridSkin(
  look: Look,
  { zero = '0', highlight, signAt, followsTheme = false }: GridOptions = {},
): Skin<Cell> {
  const light = (row: number, column: number | undefined, text: string): string =>
    row === highlight?.row && (highlight.column ?? column) === column
      ? paint(look, { inverse: true }, text)
      : text;
  return {
    draw: (cells, viewport) =>
      gridLines(
        sizeOf(cells),
        viewport,
        (row, column, width) => {
          const cell = cells[row][column];
          const padded = `${signAt?.(row, column) ?? ''}${cell === 0 ? zero : cell}`.padStart(width);
          return light(
            row,
            column,
            look.color ? colorOf(cell, followsTheme && look.theme === 'light') + padded + RESET : padded,
          );
        },
        { drawLabel: (row, label) => light(row, undefined, label) },
      ),
  };
}
