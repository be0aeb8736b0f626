/** The mouse where xterm.js leaves off, and fingers, which reach the game as a mouse. */
import type { Terminal } from '@xterm/xterm';

const LONG_PRESS_MS = 400;
/** How far a finger may slip and still be pressing one place, in CSS pixels. */
const SLIP = 12;
/** A finger's travel for one step of the wheel, in rows of text. The game scrolls a few rows a step. */
const ROWS_A_STEP = 2;

/** The buttons, as a terminal reports them. */
const BUTTON = { left: 0, right: 2, up: 64, down: 65, west: 66, east: 67 } as const;

type Point = { readonly clientX: number; readonly clientY: number };

type Finger = { readonly id: number; readonly timer: number; from: Point; does: 'tap' | 'drag' | 'nothing' };

export function connectPointer(
  terminal: Terminal,
  holder: HTMLElement,
  screen: HTMLElement,
  onTap: () => void,
): void {
  const wantsMouse = (): boolean => terminal.modes.mouseTrackingMode !== 'none';
  const stepLength = (): number => (ROWS_A_STEP * screen.clientHeight) / terminal.rows;
  let finger: Finger | undefined;
  let sideways = 0;

  function report(button: number, { clientX, clientY }: Point, ending: 'M' | 'm' = 'M'): void {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const cell = (share: number, count: number): number =>
      Math.min(count, Math.max(1, Math.ceil(share * count)));
    const column = cell((clientX - left) / width, terminal.cols);
    const row = cell((clientY - top) / height, terminal.rows);
    if (wantsMouse()) terminal.input(`\u001B[<${button};${column};${row}${ending}`);
  }

  function click(button: number, at: Point): void {
    report(button, at);
    report(button, at, 'm');
  }

  function lift(): void {
    window.clearTimeout(finger?.timer);
    finger = undefined;
  }

  function holdDown(): void {
    if (finger?.does !== 'tap') return;
    finger.does = 'nothing';
    click(BUTTON.right, finger.from);
    navigator.vibrate?.(20);
  }

  /** What is on the screen follows the finger, so the wheel turns the other way. */
  function drag(moving: Finger, to: Point): void {
    const [across, down] = [to.clientX - moving.from.clientX, to.clientY - moving.from.clientY];
    const travel = Math.max(Math.abs(across), Math.abs(down));
    if (moving.does === 'tap' && travel > SLIP) moving.does = 'drag';
    if (moving.does !== 'drag' || travel < stepLength()) return;
    const [back, forth, by] =
      Math.abs(down) === travel ? [BUTTON.up, BUTTON.down, down] : [BUTTON.west, BUTTON.east, across];
    for (let steps = Math.floor(travel / stepLength()); steps > 0; steps--) report(by > 0 ? back : forth, to);
    moving.from = to;
  }

  holder.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse') return;
    // Or the browser would follow a tap with a click of its own.
    event.preventDefault();
    lift();
    // A second finger is a pinch, which is the browser's.
    if (event.isPrimary)
      finger = {
        id: event.pointerId,
        from: event,
        does: 'tap',
        timer: window.setTimeout(holdDown, LONG_PRESS_MS),
      };
  });
  holder.addEventListener('pointermove', (event) => finger?.id === event.pointerId && drag(finger, event));
  holder.addEventListener('pointerup', (event) => {
    if (finger?.id !== event.pointerId) return;
    if (finger.does === 'tap') {
      click(BUTTON.left, finger.from);
      onTap();
    }
    lift();
  });
  holder.addEventListener('pointercancel', lift);
  holder.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());

  // The right button flags and the middle one chords, so they bring up no menu and paste nothing.
  for (const name of ['contextmenu', 'auxclick'])
    holder.addEventListener(
      name,
      (event) => {
        if (!wantsMouse() || terminal.hasSelection()) return;
        event.preventDefault();
        event.stopPropagation();
      },
      true,
    );
  holder.addEventListener('mouseup', (event) => event.button === 1 && wantsMouse() && event.preventDefault());

  terminal.attachCustomWheelEventHandler((event) => {
    if (Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return true;
    sideways += event.deltaX;
    if (Math.abs(sideways) >= stepLength()) {
      report(sideways > 0 ? BUTTON.east : BUTTON.west, event);
      sideways = 0;
    }
    return false;
  });
}
