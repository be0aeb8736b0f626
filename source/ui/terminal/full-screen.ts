/** Takes over the terminal, and gives it back as it was found on every way out. */
import { type Charset, encodingOf } from '../../core/charset.js';
import type { Space } from '../../world/terminal.js';
import type { World } from '../../world/world.js';
import { type InputEvent, createDecoder } from './decoder.js';
import { createDisplay } from './display.js';

/** The alternate screen, no cursor, no line wrap, and pastes between brackets. */
const ENTER = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?2004h';
const LEAVE = '\u001B[0m\u001B[r\u001B[999H\u001B[?2004l\u001B[?7h\u001B[?25h\u001B[?1049l';
/** Clicks, drags and all motion: a terminal keeps the last of them that it knows. */
const MOUSE_ON = '\u001B[?1000h\u001B[?1002h\u001B[?1003h\u001B[?1006h';
const MOUSE_OFF = '\u001B[?1006l\u001B[?1003l\u001B[?1002l\u001B[?1000l';

export type FullScreenEvents = {
  onInput: (events: InputEvent[]) => void;
  onResize: () => void;
  onSuspend: (isStopped: boolean) => void;
  /** Called once, with the terminal already restored, however the program ends. */
  onClose: () => void;
};

type FullScreen = {
  space: () => Space;
  draw: (lines: readonly string[], charset: Charset) => void;
  /** Draws everything again, for when something else has written on the screen. */
  redraw: () => void;
  setMouse: (on: boolean) => void;

  close: () => void;
};

export function openFullScreen(
  { terminal, clock, onExit }: Pick<World, 'terminal' | 'clock' | 'onExit'>,
  { onInput, onResize, onSuspend, onClose }: FullScreenEvents,
): FullScreen {
  const display = createDisplay();
  const decoder = createDecoder();
  const text = new TextDecoder(encodingOf(terminal.charset()));
  let frame: { lines: readonly string[]; charset: Charset } = { lines: [], charset: 'unicode' };
  let state: 'open' | 'suspended' | 'closed' = 'suspended';
  let mouse = false;
  let stopWaiting: (() => void) | undefined;

  const space = (): Space => terminal.size() ?? { columns: 80, rows: 24 };

  function draw(lines: readonly string[], charset: Charset): void {
    frame = { lines, charset };
    const bytes = state === 'open' ? display.update(lines, space(), charset) : '';
    if (bytes !== '') terminal.write(bytes);
  }

  function redraw(): void {
    display.forget();
    draw(frame.lines, frame.charset);
  }

  function enter(): void {
    state = 'open';
    terminal.write(ENTER + (mouse ? MOUSE_ON : ''));
  }

  function leave(next: 'suspended' | 'closed'): void {
    if (state === 'open') terminal.write((mouse ? MOUSE_OFF : '') + LEAVE);
    state = next;
  }

  function close(): void {
    if (state === 'closed') return;
    leave('closed');
    stopWaiting?.();
    forgetExit();
    release();
    onClose();
  }

  function onBytes(bytes: Uint8Array): void {
    stopWaiting?.();
    const events = decoder.push(text.decode(bytes, { stream: true }));
    // One more turn lets bytes that came while the program was busy be read before giving up on them.
    const expire = (): void => void (stopWaiting = clock.after(0, () => onInput(decoder.expire())));
    stopWaiting = decoder.patience() > 0 ? clock.after(decoder.patience(), expire) : undefined;
    onInput(events);
  }

  const forgetExit = onExit(close);
  const release = terminal.takeOver({
    onBytes,
    onResize() {
      display.forget();
      onResize();
    },
    onSuspend(isStopped) {
      if (isStopped) leave('suspended');
      else enter();
      onSuspend(isStopped);
      redraw();
    },
  });
  enter();

  function setMouse(on: boolean): void {
    if (on !== mouse && state === 'open') terminal.write(on ? MOUSE_ON : MOUSE_OFF);
    mouse = on;
  }

  return { space, draw, redraw, setMouse, close };
}
