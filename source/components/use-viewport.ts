import { useState } from 'react';
import { type Position, type Size, samePosition } from '../core/grid.js';
import { type Viewport, centredOn, following, scrolled } from '../ui/text/viewport.js';

/** The part of a board in view. It follows `focus` when that moves, and can be scrolled away from it. */
export function useViewport(
  board: Size,
  capacity: Size,
  focus: Position,
): [viewport: Viewport, scroll: (down: number, across: number) => Viewport] {
  const [last, setLast] = useState(() => ({ viewport: centredOn(focus, board, capacity), focus }));
  let viewport = scrolled(last.viewport, board, capacity, 0, 0);
  if (
    !samePosition(focus, last.focus) ||
    viewport.width !== last.viewport.width ||
    viewport.height !== last.viewport.height
  ) {
    viewport = following(viewport, board, focus);
    setLast({ viewport, focus });
  }

  function scroll(down: number, across: number): Viewport {
    const moved = scrolled(viewport, board, capacity, down, across);
    setLast({ viewport: moved, focus });
    return moved;
  }

  return [viewport, scroll];
}
