/** How the review shares a window. The board comes first, and the timeline grows into the rows that are left. */
import type { Size } from '../../../../core/grid.js';
import { MARGIN, type Room } from '../../../../ui/text/layout.js';
import type { TileChoice } from '../../mines/settings.js';
import { type BoardPlan, type Wanted, planBoard } from '../../views/tiles/plan.js';
import { drawnSize } from '../../views/tiles/sizes.js';

const TIMELINE_ROWS = [6, 5, 4, 3, 2];
const ROOMY_TEXT = 4;

export function wantedFor(board: Size, tiles: TileChoice): Wanted {
  return { board, tiles, statusRows: 1 };
}

/** The room of the timeline, given the body of the screen. */
export function timelineRoom(wanted: Wanted, body: Room): Room {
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
    rows: TIMELINE_ROWS.find((rows) => costsNothing(planWith(rows))) ?? 1,
  };
}
