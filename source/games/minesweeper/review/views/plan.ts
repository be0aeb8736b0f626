/** How the review shares a window. The board comes first, and the timeline grows into the rows that are left. */
import type { Size } from '../../../../core/grid.js';
import { MARGIN, wrap } from '../../../../ui/text/layout.js';
import type { Space } from '../../../../world/world.js';
import type { TileChoice } from '../../board/settings.js';
import { type BoardPlan, type Wanted, planBoard } from '../../board/tiles/plan.js';
import { LABEL_ROWS, TILE_NAMES, drawnSize } from '../../board/tiles/sizes.js';
import type { Comment } from './comment.js';

const TIMELINE_ROWS = [6, 5, 4, 3, 2];
const BARE_ROWS = [3, 2];
const ROOMY_TEXT = 4;

/** The counters and the name of the move, with a gap after each. */
const HEAD_ROWS = 5;

/** The side panel is worth one size of tile, unless that leaves only the smallest. */
export function wantedFor(board: Size, tiles: TileChoice, body: Space): Wanted {
  const wanted = { board, tiles, statusRows: 1 };
  const planFor = (choice: TileChoice): BoardPlan => planBoard({ ...wanted, tiles: choice }, boardRoom(body));
  const { size, isBeside } = planFor('auto');
  const smaller = TILE_NAMES[Math.max(0, TILE_NAMES.indexOf(size) - 1)];
  return !isBeside && smaller !== 'small' && planFor(smaller).isBeside
    ? { ...wanted, largest: smaller }
    : wanted;
}

/** What the lowest timeline leaves. */
export function boardRoom(body: Space): Space {
  return { ...body, rows: body.rows - 1 };
}

/** Whether a comment in a side panel needs the rows of the counters too. */
export function isCrowded({ title = '', text }: Comment, panel: Space): boolean {
  return wrap(`${title}\n${text}`, panel.columns).length + HEAD_ROWS + LABEL_ROWS > panel.rows;
}

/** The room of the timeline, given the body of the screen. */
export function timelineRoom(wanted: Wanted, body: Space, hasBars: boolean): Space {
  const planWith = (rows: number): BoardPlan => planBoard(wanted, { ...body, rows: body.rows - rows });
  const least = planWith(1);
  const costsNothing = ({ size, isBeside, capacity, panel }: BoardPlan): boolean =>
    size === least.size &&
    isBeside === least.isBeside &&
    capacity.height === least.capacity.height &&
    panel.rows >= (isBeside ? least.panel.rows : ROOMY_TEXT);
  const { width } = drawnSize(wanted.board, least.capacity, least.size);
  const columns = least.isBeside
    ? width + least.gap + least.panel.columns
    : Math.max(width, least.panel.columns);
  return {
    columns: Math.min(columns, body.columns - 2 * MARGIN),
    rows: (hasBars ? TIMELINE_ROWS : BARE_ROWS).find((rows) => costsNothing(planWith(rows))) ?? 1,
  };
}
