/** How a window is shared between the board and the panel that goes beside it, or else below it. */
import { clamp } from '../../../core/lists.js';
import { MARGIN } from '../../../ui/text/layout.js';
import type { Space } from '../../../world/world.js';
import { type Board, boardWidth, pegSizeIn } from './board.js';
import { type PegSize, SMALLEST } from './pegs.js';

const PANEL = { least: 24, most: 44 };
const LEAST_GAP = 3;
/** The colours, the legend and three lines of text. */
const ROWS_BELOW = 5;

export type Arrangement = {
  readonly size: PegSize;
  /** The most lines that the board may take. */
  readonly height: number;
  readonly isBeside: boolean;
  readonly panel: Space;
  readonly gap: number;
};

export function leastSpace(pegCount: number): Space {
  return { columns: Math.max(44, boardWidth(pegCount, SMALLEST) + 2 * MARGIN), rows: 13 };
}

export function arrangementFor(board: Pick<Board, 'pegCount' | 'tries'>, body: Space): Arrangement {
  const columns = body.columns - 2 * MARGIN;
  const forBoard = columns - LEAST_GAP - PANEL.least;
  if (boardWidth(board.pegCount, SMALLEST) > forBoard || body.rows < 16) {
    const height = body.rows - ROWS_BELOW;
    const size = pegSizeIn(board, { columns, rows: height });
    return { size, height, isBeside: false, panel: { columns, rows: ROWS_BELOW }, gap: 0 };
  }
  const size = pegSizeIn(board, { columns: forBoard, rows: body.rows });
  const left = columns - boardWidth(board.pegCount, size);
  const gap = clamp(left >> 3, LEAST_GAP, 10);
  const most = Math.max(PANEL.most - 8, Math.min(PANEL.most, 6 * (size.columns + size.gap)));
  const panel = { columns: Math.min(left - gap, most), rows: Math.min(body.rows, 24) };
  return { size, height: body.rows, isBeside: true, panel, gap };
}
