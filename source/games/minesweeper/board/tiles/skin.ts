/** A board as tiles, with its labels. */
import { type Position, type Size, isInside, samePosition, sizeOf } from '../../../../core/grid.js';
import { range } from '../../../../core/lists.js';
import { type Look, paint, tint } from '../../../../ui/text/look.js';
import { type Skin, type Viewport, centredOn, farewellSpace } from '../../../../ui/text/viewport.js';
import type { Space } from '../../../../world/terminal.js';
import {
  type Board,
  type Cell,
  FLAG,
  type Field,
  HIDDEN,
  MINE,
  touchesNumber,
  visibleBoard,
} from '../../buscaminas.js';
import type { MarkOf } from '../../explain/views/marks.js';
import { wholePercent } from '../../explain/views/percent.js';
import { drawTile } from './draw-tile.js';
import type { Tile } from './faces.js';
import { LABEL_ROWS, TILE_SIZES, type TileSize, cellsIn, labelColumns } from './sizes.js';

// The numbers of the rows and columns. Those of the cursor are lit.

function label(look: Look, text: string, isLit: boolean): string {
  if (!isLit) return tint(look, 'dim', text);
  return look.color
    ? paint(look, { bold: true }, tint(look, 'warn', text))
    : paint(look, { inverse: true }, text);
}

/** An arrow beside the first or last row in view says that the board goes on. */
function arrowAt(board: Size, { top, height }: Viewport, row: number): string | undefined {
  if (row === top + height - 1 && row < board.height - 1) return '↓';
  return row === top && row > 0 ? '↑' : undefined;
}

function rowLabel(look: Look, board: Size, viewport: Viewport, row: number, isLit: boolean): string {
  const text = `${row + 1}`;
  const arrow = arrowAt(board, viewport, row);
  const after = arrow ? tint(look, 'accent', arrow) : ' ';
  return `${' '.repeat(labelColumns(board) - 1 - text.length)}${label(look, text, isLit)}${after}`;
}

/** In one column a number reads downwards. Past row 9 only the lit one and every fifth show, so that they stand apart. */
function tightRowLabel(look: Look, board: Size, viewport: Viewport, row: number, isLit: boolean): string[] {
  const arrow = arrowAt(board, viewport, row);
  if (arrow) return [tint(look, 'accent', arrow)];
  const isShown = isLit || row < 9 || (row + 1) % 5 === 0;
  return isShown ? [...`${row + 1}`].map((digit) => label(look, digit, isLit)) : [];
}

/** Small tiles past column 9 have room for every fifth number. The lit one pushes its neighbours out. */
function columnLabels(
  look: Look,
  margin: number,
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

  let line = ' '.repeat(margin);
  let end = 0;
  for (const column of range(width).map((index) => left + index)) {
    if (column !== lit && !(isRegular(column) && isClearOfLit(column))) continue;
    const { from, to } = spanOf(column);
    line += ' '.repeat(Math.max(0, from - end)) + label(look, `${column + 1}`, column === lit);
    end = to;
  }
  return line;
}

/** What is drawn over the cells. */
export type Decor = {
  readonly cursor?: Position;
  /** The cursor shows only in the labels, as it does for a player who is using the mouse. */
  readonly isCursorHidden?: boolean;
  readonly exploded?: Position;
  readonly markOf?: MarkOf;
  /** Mine probabilities, row by row. Cells far from every number share one, and show it only if it is certain. */
  readonly odds?: Float64Array;
  /** Hidden cells that a held button would open. */
  readonly pressed?: readonly Position[];
  /** Cells with a pencil mark, which shows while they are hidden. */
  readonly pencilled?: readonly Position[];
  /** Its mines show as flags, in the colour of a win. */
  readonly isWon?: boolean;
  /** Every cell shows as hidden, for a pause. */
  readonly isCovered?: boolean;
  /** Cells that are there only for context, such as the rim of a cut-out. */
  readonly isFaded?: (at: Position) => boolean;
};

/** A field as it is shown: once it is over, with its mines and how it ended. */
export function shownField(field: Field): { cells: Board; decor: Decor } {
  return { cells: visibleBoard(field), decor: { exploded: field.exploded, isWon: field.status === 'won' } };
}

function oddsAt(cells: Board, odds: Float64Array, at: Position): number | undefined {
  const risk = odds[at.row * cells[0].length + at.column];
  const isShown = risk % 1 === 0 || (risk > 0 && touchesNumber(cells, at));
  return isShown ? wholePercent(risk) : undefined;
}

function tileAt(cells: Board, decor: Decor, at: Position, shade: 0 | 1): Tile {
  if (decor.isCovered) return { cell: HIDDEN, shade };
  const cell = cells[at.row][at.column];
  const isCursor = !decor.isCursorHidden && samePosition(decor.cursor, at);
  if (decor.isWon && cell === MINE) return { cell: FLAG, state: 'won', shade };
  if (samePosition(decor.exploded, at)) return { cell, state: 'exploded', isCursor };
  if (cell === HIDDEN && decor.pressed?.some((each) => samePosition(each, at)))
    return { cell, state: 'pressed', shade };
  return {
    cell,
    shade,
    isCursor,
    isFaded: decor.isFaded?.(at),
    isPencilled: cell === HIDDEN && decor.pencilled?.some((each) => samePosition(each, at)),
    state: decor.isWon && cell === FLAG ? 'won' : undefined,
    mark: decor.markOf?.(at.row, at.column),
    odds: cell === HIDDEN && decor.odds ? oddsAt(cells, decor.odds, at) : undefined,
  };
}

/** Nearly every tile is one of a dozen, so those are drawn once a frame. */
function tileDrawer(look: Look, size: TileSize): (tile: Tile) => string[] {
  const plain = [new Map<Cell, string[]>(), new Map<Cell, string[]>()];
  return (tile) => {
    const { cell, shade = 0 } = tile;
    if (
      tile.mark ||
      tile.state ||
      tile.isCursor ||
      tile.isFaded ||
      tile.isPencilled ||
      tile.odds !== undefined
    )
      return drawTile(look, tile, size);
    const lines = plain[shade].get(cell) ?? drawTile(look, tile, size);
    plain[shade].set(cell, lines);
    return lines;
  };
}

type Fit = { readonly size: TileSize; readonly isTight: boolean };

/** The last lines of each row that had nothing drawn over it, and all else that they depend on. */
const plainRows = new WeakMap<readonly Cell[], { readonly key: string; readonly lines: readonly string[] }>();

function isPlainRow(
  { cursor, exploded, pressed = [], pencilled = [], ...decor }: Decor,
  row: number,
): boolean {
  if (decor.markOf || decor.odds || decor.isFaded || decor.isWon || decor.isCovered) return false;
  return ![cursor, exploded, ...pressed, ...pencilled].some((at) => at?.row === row);
}

function drawBoard(
  look: Look,
  { size, isTight }: Fit,
  decor: Decor,
  cells: Board,
  viewport: Viewport,
): string[] {
  const board = sizeOf(cells);
  const margin = labelColumns(board, isTight);
  const { height: tileHeight } = TILE_SIZES[size];
  const cursor = decor.isCovered ? undefined : decor.cursor;
  const draw = tileDrawer(look, size);
  const frameKey = JSON.stringify([look, size, isTight, board, viewport]);

  function drawRow(row: number): string[] {
    const isLit = row === cursor?.row;
    const labels = isTight
      ? tightRowLabel(look, board, viewport, row, isLit)
      : [rowLabel(look, board, viewport, row, isLit)];
    const first = (tileHeight - labels.length) >> 1;
    const parts = range(tileHeight).map((part) => [labels[part - first] ?? ' '.repeat(margin)]);
    for (let column = viewport.left; column < viewport.left + viewport.width; column++) {
      const shade = size === 'small' && (row + column) % 2 === 1 ? 1 : 0;
      const tile = draw(tileAt(cells, decor, { row, column }, shade));
      for (let part = 0; part < tileHeight; part++) parts[part].push(tile[part]);
    }
    return parts.map((pieces) => pieces.join('').slice(0, isTight ? -1 : undefined));
  }

  /** A key or a click changes a row or two, so the others are not drawn again. */
  function rowLines(row: number): readonly string[] {
    if (!isPlainRow(decor, row)) return drawRow(row);
    const key = `${row} ${frameKey}`;
    const kept = plainRows.get(cells[row]);
    if (kept?.key === key) return kept.lines;
    const lines = drawRow(row);
    plainRows.set(cells[row], { key, lines });
    return lines;
  }

  return [
    columnLabels(look, margin, viewport, size, cursor?.column),
    ...range(viewport.height).flatMap((index) => rowLines(viewport.top + index)),
  ];
}

export function tileSkin(look: Look, size: TileSize, decor: Decor = {}, isTight = false): Skin<Cell> {
  const { width: tileWidth, height: tileHeight } = TILE_SIZES[size];
  return {
    draw: (cells, viewport) => drawBoard(look, { size, isTight }, decor, cells, viewport),
    cellAt(x, y, cells, viewport) {
      const row = Math.floor((y - LABEL_ROWS) / tileHeight);
      const column = Math.floor((x - labelColumns(sizeOf(cells), isTight)) / tileWidth);
      return isInside(viewport, { row, column })
        ? { row: viewport.top + row, column: viewport.left + column }
        : undefined;
    },
  };
}

/** A board to leave in the scrollback, or the part of it around `focus` that fits the window. */
export function stillBoard(look: Look, field: Field, focus: Position, space: Space): string[] {
  const board = sizeOf(field.board);
  const { columns, rows } = farewellSpace(space);
  const { cells, decor } = shownField(field);
  return tileSkin(look, 'small', decor).draw(
    cells,
    centredOn(focus, board, cellsIn(board, columns, rows, 'small')),
  );
}
