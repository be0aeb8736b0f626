import { useMemo, useState } from 'react';
import { useKeys } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { useAnimation } from '../../../../components/use-time.js';
import type { Position } from '../../../../core/grid.js';
import { type Board, FLAG, type Field, HIDDEN } from '../../buscaminas.js';
import { type Decor, shownField } from '../../board/tiles/skin.js';

const FRAMES = 12;
const FRAME_MS = 50;

/** The end spreads from `from`: beyond its `share` of the way, the board is as it was played. */
function spreading({ board, status }: Field, ended: Board, from: Position, share: number): Board {
  const reach =
    share *
    Math.hypot(
      Math.max(from.row, board.length - from.row),
      Math.max(from.column, board[0].length - from.column),
    );
  const untouched = (row: number, column: number): Board[number][number] =>
    status === 'won' && board[row][column] === FLAG ? HIDDEN : board[row][column];
  return ended.map((cells, row) =>
    cells.map((cell, column) =>
      Math.hypot(row - from.row, column - from.column) <= reach ? cell : untouched(row, column),
    ),
  );
}

/** A field's cells as they are shown. Its end is a short animation, which any key skips. */
export function useEnding(field: Field, lastMove: Position): { cells: Board; decor: Decor } {
  const { look } = useScreenContext();
  // A game that was over when the screen opened has had its animation.
  const [endedBefore] = useState(field.status === 'playing' ? undefined : field);
  const isAnimated = look.animations && field.status !== 'playing' && field !== endedBefore;
  const [frame, skip] = useAnimation(isAnimated, FRAMES, FRAME_MS);
  useKeys(() => void (isAnimated && skip()));
  const shown = useMemo(() => shownField(field), [field]);
  if (!isAnimated || frame === FRAMES) return shown;
  return { ...shown, cells: spreading(field, shown.cells, field.exploded ?? lastMove, frame / FRAMES) };
}
