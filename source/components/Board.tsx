import type { ReactElement } from 'react';
import { type Grid, type Position, sizeOf } from '../core/grid.js';
import type { MouseButton } from '../ui/terminal/decoder.js';
import { type Skin, type Viewport, wholeBoard } from '../ui/text/viewport.js';
import { Lines } from './Lines.js';
import { useClick } from './input.js';

type Props<Cell> = {
  readonly cells: Grid<Cell>;
  /** How it is drawn: the classic grid, or the framed tiles. */
  readonly skin: Skin<Cell>;
  /** The part in view; all of it by default. */
  readonly viewport?: Viewport;
  readonly onClick?: (at: Position, button: MouseButton) => void;
};

/** A board of any cells. Only the cells in view are drawn, so its size does not matter. */
export function Board<Cell>({
  cells,
  skin,
  viewport = wholeBoard(sizeOf(cells)),
  onClick,
}: Props<Cell>): ReactElement {
  const ref = useClick(
    (x, y) => skin.cellAt?.(x, y, viewport),
    (at, button) => onClick?.(at, button),
  );
  return <Lines ref={ref} lines={skin.draw(cells, viewport)} />;
}
