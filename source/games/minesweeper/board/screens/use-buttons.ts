/** The mouse on a board: the standard rules, kept going in a terminal that may lose a release. */
import { useRef, useState } from 'react';
import type { PointerEvent } from '../../../../components/input.js';
import { useScreenContext } from '../../../../components/screen-context.js';
import { type Position, neighbours, samePosition, sizeOf } from '../../../../core/grid.js';
import { type Board, isRevealed } from '../../buscaminas.js';
import {
  type ButtonResult,
  type Buttons,
  type Click,
  RELEASED,
  afterButton,
  pendingMove,
} from '../../engine/buttons.js';
import type { Move } from '../../engine/moves.js';

/** What a button did. Off the board, or on a cell that it cannot change, a click counts but has no move. */
export type OnClick = (click: Click, move: Move | undefined) => void;

type Pointer = { readonly buttons: Buttons; readonly x: number; readonly y: number; readonly atMs: number };

const STALE_MS = 1000;

/**
 * A terminal reports every motion of a held button. So a release was lost if the pointer moves with none
 * held, if a held button is pressed again, or if after a silence it turns up somewhere else.
 */
function hasLostRelease(last: Pointer, event: PointerEvent, now: number): boolean {
  if (event.type !== 'press') return event.type === 'hover';
  const hasJumped = (event.x !== last.x || event.y !== last.y) && now - last.atMs > STALE_MS;
  return last.buttons[event.button] || hasJumped;
}

function pressedCells(cells: Board, buttons: Buttons, at: Position | undefined): Position[] {
  const pending = pendingMove(buttons);
  if (!at || !pending) return [];
  const isChord = pending === 'chord' || isRevealed(cells[at.row][at.column]);
  return isChord ? [at, ...neighbours(sizeOf(cells), at)] : [at];
}

export function useButtons(
  cells: Board,
  onClick: OnClick | undefined,
): { pressed: readonly Position[]; onPointer: (event: PointerEvent, at: Position | undefined) => void } {
  const { clock } = useScreenContext();
  const pointer = useRef<Pointer>({ buttons: RELEASED, x: 0, y: 0, atMs: 0 });
  const [pressed, setPressed] = useState<readonly Position[]>([]);

  function onPointer(event: PointerEvent, at: Position | undefined): void {
    const now = clock.now();
    const held = !onClick || hasLostRelease(pointer.current, event, now) ? RELEASED : pointer.current.buttons;
    const isButton = event.type === 'press' || event.type === 'release';
    // A press that starts off the board belongs to something else, such as the footer.
    const isOurs = isButton && onClick && (at !== undefined || held.left || held.right || held.middle);
    const canFlag = at !== undefined && !isRevealed(cells[at.row][at.column]);
    const { buttons, kind, click }: ButtonResult = isOurs
      ? afterButton(held, event, canFlag)
      : { buttons: held };
    pointer.current = { buttons, x: event.x, y: event.y, atMs: now };

    const next = pressedCells(cells, buttons, at);
    if (next.length !== pressed.length || (next.length > 0 && !samePosition(next[0], pressed[0])))
      setPressed(next);
    if (click) onClick?.(click, kind && at && { ...at, kind });
  }

  return { pressed, onPointer };
}
