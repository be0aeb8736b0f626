import type { ReactElement } from 'react';
import { type Grid, type Position, sizeOf } from '../core/grid.js';
import { type Skin, type Viewport, wholeBoard } from '../ui/text/viewport.js';
import { Lines } from './Lines.js';
import { type PointerEvent, usePointer } from './input.js';

type Props<Cell> = {
  readonly cells: Grid<Cell>;
  /** How it is drawn: the classic grid, or tiles. */
  readonly skin: Skin<Cell>;
  /** The part in view; all of it by default. */
  readonly viewport?: Viewport;
  /** All that the mouse does, with the cell under it if there is one. */
  readonly onPointer?: (event: PointerEvent, at: Position | undefined) => void;
};

/** A board of any cells. Only the cells in view are drawn, so its size does not matter. */
export function Board<Cell>({
  cells,
  skin,
  viewport = wholeBoard(sizeOf(cells)),
  onPointer,
}: Props<Cell>): ReactElement {
  const ref = usePointer(
    (x, y) => skin.cellAt?.(x, y, cells, viewport),
    (event, at) => onPointer?.(event, at),
  );
  return <Lines ref={ref} lines={skin.draw(cells, viewport)} />;
}
