/** How a window is shared between a board and its text: the largest tiles that fit, and a side panel if it can be. */
import type { Size } from '../../../../core/grid.js';
import { clamp } from '../../../../core/lists.js';
import { MARGIN } from '../../../../ui/text/layout.js';
import type { Space } from '../../../../world/terminal.js';
import { LABEL_ROWS, TILE_NAMES, TILE_SIZES, type TileSize, cellsIn, drawnSize } from './sizes.js';

export type Wanted = {
  /** The whole board, whose size decides the width of its labels. */
  readonly board: Size;
  /** The part of it to show, if not all. */
  readonly cells?: Size;
  readonly tiles?: TileSize | 'auto';
  /** The limit of `auto`. */
  readonly largest?: TileSize;
  /** With no side panel, the rows kept over the board and under it. */
  readonly statusRows?: number;
  readonly textRows?: number;
  /** The least height of a side panel, in a window that has it. */
  readonly sideRows?: number;
  /** The rows that the text has now. With it the board gives way to a long text, and takes those of a short one. */
  readonly neededRows?: number;
};

export type BoardPlan = {
  readonly size: TileSize;
  /** How many cells are in view. */
  readonly capacity: Size;
  readonly isBeside: boolean;
  /** The board is as wide as the window, which leaves its row numbers one column. */
  readonly isTight?: boolean;
  /** Between the board and a side panel. */
  readonly gap: number;
  /** The side panel, or the text under the board. */
  readonly panel: Space;
};

const PANEL = { least: 26, most: 36, leastRows: 17, gap: 2, widestGap: 6 };
const TEXT = { rows: 3, mostRows: 8, widest: 76, widestIfTight: 116 };

function beside(
  { board, cells = board, sideRows = PANEL.leastRows, neededRows = 0 }: Wanted,
  size: TileSize,
  space: Space,
): BoardPlan | undefined {
  const drawn = drawnSize(board, cells, size);
  const spare = space.columns - 2 * MARGIN - drawn.width;
  if (spare < PANEL.gap + PANEL.least || drawn.height > space.rows) return undefined;
  const gap = clamp((spare - PANEL.least) >> 1, PANEL.gap, PANEL.widestGap);
  const columns = clamp(spare - 2 * gap, PANEL.least, PANEL.most);
  // The panel starts under the column numbers.
  const rows = Math.min(Math.max(drawn.height, sideRows, LABEL_ROWS + neededRows), space.rows);
  return { size, capacity: cells, isBeside: true, gap, panel: { columns, rows } };
}

/** It always gives a plan: a board that is too large scrolls. */
function under(
  { board, cells = board, statusRows = 0 }: Wanted,
  size: TileSize,
  space: Space,
  textRows: number,
): BoardPlan {
  // A very low window must still show some of the board.
  const kept = Math.min(textRows, space.rows >> 1);
  const most = cellsIn(board, space.columns, space.rows - statusRows - kept, size);
  const tile = TILE_SIZES[size];
  const canStackLabels = size !== 'small' && `${board.height}`.length <= tile.height;
  const isTight = canStackLabels && most.width < cells.width && cells.width * tile.width <= space.columns;
  const width = isTight ? cells.width : clamp(most.width, 1, cells.width);
  const capacity = { width, height: clamp(most.height, 1, cells.height) };
  const rows = clamp(
    space.rows - statusRows - drawnSize(board, capacity, size).height,
    0,
    Math.max(kept, TEXT.mostRows),
  );
  const columns = Math.min(isTight ? TEXT.widestIfTight : TEXT.widest, space.columns - 2 * MARGIN);
  return { size, capacity, isBeside: false, isTight, gap: 0, panel: { columns, rows } };
}

export function planBoard(wanted: Wanted, space: Space): BoardPlan {
  const { board, cells = board, tiles = 'auto', largest = 'huge', textRows = TEXT.rows, neededRows } = wanted;
  const isWhole = ({ capacity }: BoardPlan): boolean =>
    capacity.width === cells.width && capacity.height === cells.height;
  // A narrow window wraps the text into more rows.
  const usualRows = textRows + (space.columns < 60 ? 1 : 0);
  const sizes = tiles === 'auto' ? TILE_NAMES.slice(0, TILE_NAMES.indexOf(largest) + 1) : [tiles];
  const plans = sizes.map((size) => beside(wanted, size, space) ?? under(wanted, size, space, usualRows));
  const usual = plans.findLast(isWhole) ?? plans[0];
  if (neededRows === undefined || usual.isBeside) return usual;
  const canBeWhole = isWhole(under(wanted, usual.size, space, 0));
  return under(wanted, usual.size, space, canBeWhole ? neededRows : Math.max(usualRows, neededRows));
}

/** What the key for the size of the tiles goes on to. It passes over the size that `auto` gives, so each press shows. */
export function nextTiles(wanted: Wanted, space: Space): TileSize | 'auto' {
  const automatic = planBoard({ ...wanted, tiles: 'auto' }, space).size;
  const next = TILE_NAMES[(TILE_NAMES.indexOf(planBoard(wanted, space).size) + 1) % TILE_NAMES.length];
  return next === automatic ? 'auto' : next;
}
