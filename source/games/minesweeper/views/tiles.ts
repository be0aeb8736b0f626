/** The framed board of two-column tiles. Inside the frame there is only ASCII, whose width no terminal doubts. */
import { type Position, type Size, isInside } from '../../../core/grid.js';
import { clamp, range } from '../../../core/lists.js';
import type { Room } from '../../../ui/text/layout.js';
import { type Look, type Style, paint, tint } from '../../../ui/text/look.js';
import type { Skin, Viewport } from '../../../ui/text/viewport.js';
import { type Board, type Cell, FLAG, HIDDEN, MINE, isRevealed, touchesNumber } from '../buscaminas.js';
import { CURSOR, PALETTES, heatStyle } from './palette.js';
import { MARK_SIGNS, type MarkOf, wholePercent } from './teaching.js';

const TILE = 2;
/** The column numbers, and the top and bottom of the frame. */
export const FRAME_ROWS = 3;
export const EXPLODED = '@';

type TileOptions = {
  readonly size: Size;
  /** The board is centred in this many columns. */
  readonly columns: number;
  readonly cursor?: Position;
  readonly exploded?: Position;
  readonly markOf?: MarkOf;
  /** Mine probabilities, row by row. Cells far from every number share one, and show it only if it is certain. */
  readonly odds?: Float64Array;
  /** Draws every cell as hidden, for a pause. */
  readonly isCovered?: boolean;
};

function labelWidth({ height }: Size): number {
  return `${height}`.length;
}

/** Left of the tiles: the row's number, a space and the frame. */
function leftWidth(size: Size): number {
  return labelWidth(size) + 2;
}

export function tileCapacity(size: Size, room: Room): Size {
  return { width: Math.floor((room.columns - leftWidth(size) - 1) / TILE), height: room.rows - FRAME_ROWS };
}

/** Of the rows that a board leaves free: how many go above its heading, and how many on each side of it. */
export function breathingRoom(spare: number): { above: number; gap: number } {
  return { above: clamp((spare - 6) >> 1, 0, 4), gap: spare > 6 ? 1 : 0 };
}

/** A side of the frame. Where the board goes on beyond the view, a heavy stretch shows which part this is. */
function edge(start: number, shown: number, all: number, light: string, heavy: string): string[] {
  const length = Math.max(1, Math.round((shown * shown) / all));
  const from = Math.round((start / Math.max(1, all - shown)) * (shown - length));
  return range(shown).map((index) => (shown < all && index >= from && index < from + length ? heavy : light));
}

/** Past 9 there is room only for every other number. */
function columnNumbers({ left, width }: Viewport, size: Size): string {
  const step = size.width > 9 ? 2 : 1;
  const numbered = range(width).filter((index) => (left + index + 1) % step === 0);
  return numbered.reduce(
    (line, index) => line + `${left + index + 1}`.padStart((index + 1) * TILE + 1 - line.length),
    '',
  );
}

export function cellStyle(look: Look, cell: Cell, shade = 0): Style {
  const palette = PALETTES[look.theme];
  if (isRevealed(cell))
    return { color: palette.numbers[cell], background: palette.open[shade], bold: cell > 0 };
  if (cell === HIDDEN) return look.color ? palette.hidden[shade] : { dim: true };
  return cell === FLAG ? palette.flag : cell === MINE ? palette.mine : palette.wrongFlag;
}

function oddsText(risk: number): string {
  return risk === 0 ? 'ok' : risk === 1 ? '!!' : `${wholePercent(risk)}`.padStart(TILE, '0');
}

export function tileSkin(
  look: Look,
  { size, columns, cursor, exploded, markOf, odds, isCovered }: TileOptions,
): Skin<Cell> {
  const palette = PALETTES[look.theme];
  const plainTiles = [new Map<Cell, string>(), new Map<Cell, string>()];
  const glyphOf = (cell: Cell): string => (cell === 0 ? (look.color ? ' ' : '.') : `${cell}`);
  const indentOf = ({ width }: Viewport): number =>
    Math.max(0, Math.min((columns - width * TILE) >> 1, columns - width * TILE - 1) - leftWidth(size));

  function drawTile(cells: Board, row: number, column: number): string {
    const cell = isCovered ? HIDDEN : cells[row][column];
    const isCursor = row === cursor?.row && column === cursor.column;
    const mark = markOf?.(row, column);
    const risk = cell === HIDDEN ? odds?.[row * size.width + column] : undefined;
    if (row === exploded?.row && column === exploded.column) {
      return paint(look, { ...palette.exploded, inverse: !look.color }, `${isCursor ? '>' : ' '}${EXPLODED}`);
    }
    if (isCursor)
      return paint(
        look,
        { ...CURSOR, inverse: !look.color },
        `${mark ? MARK_SIGNS[mark] : '>'}${glyphOf(cell)}`,
      );
    if (mark) return paint(look, palette.marks[mark], MARK_SIGNS[mark] + glyphOf(cell));
    const shade = (row + column) % 2;
    if (risk !== undefined && (risk % 1 === 0 || (risk > 0 && touchesNumber(cells, { row, column })))) {
      // Without colour, two-digit tiles side by side would run together.
      return paint(
        look,
        { ...heatStyle(palette, risk), underline: !look.color && shade === 0, bold: shade === 0 },
        oddsText(risk),
      );
    }
    let tile = plainTiles[shade].get(cell);
    if (!tile)
      plainTiles[shade].set(
        cell,
        (tile = paint(look, cellStyle(look, cell, shade), glyphOf(cell).padStart(TILE))),
      );
    return tile;
  }

  return {
    draw(cells, viewport) {
      const { top, left, width, height } = viewport;
      const dim = (text: string): string => tint(look, 'dim', text);
      const indent = ' '.repeat(indentOf(viewport));
      const margin = indent + ' '.repeat(labelWidth(size) + 1);
      const side = edge(top, height, size.height, dim('│'), tint(look, 'accent', '┃'));
      const bottom = edge(left, width, size.width, dim('──'), tint(look, 'accent', '━━')).join('');
      const rows = range(height).map((index) => {
        const row = top + index;
        let line = indent + dim(`${`${row + 1}`.padStart(labelWidth(size))} │`);
        for (let column = left; column < left + width; column++) line += drawTile(cells, row, column);
        return line + side[index];
      });
      return [
        margin + dim(columnNumbers(viewport, size)),
        margin + dim(`╭${'──'.repeat(width)}╮`),
        ...rows,
        margin + dim('╰') + bottom + dim('╯'),
      ];
    },
    cellAt(x, y, _cells, viewport) {
      const at = { row: y - 2, column: Math.floor((x - indentOf(viewport) - leftWidth(size)) / TILE) };
      return isInside(viewport, at)
        ? { row: viewport.top + at.row, column: viewport.left + at.column }
        : undefined;
    },
  };
}
