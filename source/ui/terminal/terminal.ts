/** Takes over the terminal, and gives it back as it was found on every way out. */
import type { Charset } from '../../core/charset.js';
import { createInputDecoder } from '../../core/decode.js';
import { terminalCharset } from '../../platform/environment.js';
import { onExit } from '../../platform/exit.js';
import { holdErrors, writeOut } from '../../platform/output.js';
import type { Room } from '../text/layout.js';
import { type InputEvent, createDecoder } from './decoder.js';
import { createDisplay } from './display.js';

/** The alternate screen, no cursor, no line wrap, and pastes between brackets. */
const ENTER = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?2004h';
const LEAVE = '\u001B[0m\u001B[r\u001B[999H\u001B[?2004l\u001B[?7h\u001B[?25h\u001B[?1049l';
/** Clicks, drags and all motion: a terminal keeps the last of them that it knows. */
const MOUSE_ON = '\u001B[?1000h\u001B[?1002h\u001B[?1003h\u001B[?1006h';
const MOUSE_OFF = '\u001B[?1006l\u001B[?1003l\u001B[?1002l\u001B[?1000l';

export type TerminalHandlers = {
  onInput: (events: InputEvent[]) => void;
  onResize: () => void;
  onSuspend: (isStopped: boolean) => void;
  /** Called once, with the terminal already restored, however the program ends. */
  onClose: () => void;
};

export type Terminal = {
  room: () => Room;
  draw: (lines: readonly string[], charset: Charset) => void;
  /** Draws everything again, for when something else has written on the screen. */
  redraw: () => void;
  setMouse: (on: boolean) => void;
  /** Stops the program as Ctrl+Z does, until the shell's `fg`. */
  suspend: () => void;
  close: () => void;
  /** Writes lines that stay in the scrollback, once it is closed. */
  print: (lines: readonly string[]) => void;
};

export function openTerminal({ onInput, onResize, onSuspend, onClose }: TerminalHandlers): Terminal {
  const { stdin, stdout } = process;
  const display = createDisplay();
  const decoder = createDecoder();
  const decodeBytes = createInputDecoder();
  let frame: { lines: readonly string[]; charset: Charset } = { lines: [], charset: 'unicode' };
  let state: 'open' | 'suspended' | 'closed' = 'suspended';
  let mouse = false;
  let releaseErrors: (() => void) | undefined;
  let timer: NodeJS.Timeout | undefined;

  const room = (): Room => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });

  function draw(lines: readonly string[], charset: Charset): void {
    frame = { lines, charset };
    const bytes = state === 'open' ? display.update(lines, room(), charset) : '';
    if (bytes !== '') writeOut(bytes);
  }

  function redraw(): void {
    display.forget();
    draw(frame.lines, frame.charset);
  }

  function enter(): void {
    if (state === 'closed') return;
    // Node skips the call if it believes that raw mode is on, which it still does after a SIGSTOP.
    stdin.setRawMode(false).setRawMode(true);
    state = 'open';
    if (process.stderr.isTTY) releaseErrors = holdErrors();
    writeOut(ENTER + (mouse ? MOUSE_ON : ''));
  }

  function leave(next: 'suspended' | 'closed'): void {
    const wasOpen = state === 'open';
    state = next;
    if (!wasOpen) return;
    writeOut((mouse ? MOUSE_OFF : '') + LEAVE);
    stdin.setRawMode(false);
    releaseErrors?.();
  }

  function close(): void {
    if (state === 'closed') return;
    leave('closed');
    clearTimeout(timer);
    stdin.off('data', read).pause();
    onClose();
  }

  function read(bytes: Uint8Array): void {
    clearTimeout(timer);
    const events = decoder.push(decodeBytes(bytes, ['latin1', 'ascii'].includes(terminalCharset())));
    // `setImmediate` lets bytes that came while the program was busy be read before giving up on them.
    const expire = (): void => void setImmediate(() => timer === own && onInput(decoder.expire()));
    const own = (timer = decoder.patience() > 0 ? setTimeout(expire, decoder.patience()) : undefined);
    onInput(events);
  }

  function suspend(): void {
    if (process.platform === 'win32') return;
    leave('suspended');
    onSuspend(true);
    process.off('SIGTSTP', suspend);
    // The whole job stops, as with a real Ctrl+Z: under `npx`, the shell is waiting for our parent.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    // Reached after `fg`, or at once where there is no shell to stop for.
    onSuspend(false);
    enter();
    // A resize while stopped sent its signal to the shell.
    process.kill(process.pid, 'SIGWINCH');
    redraw();
  }

  onExit(close);
  if (process.platform !== 'win32') process.on('SIGTSTP', suspend);
  // The window is gone: there is nothing to restore, and nobody to tell.
  stdin.on('error', () => process.exit()).on('end', () => process.exit());
  stdout.on('resize', () => {
    display.forget();
    onResize();
  });
  enter();
  stdin.on('data', read);

  function setMouse(on: boolean): void {
    if (on !== mouse && state === 'open') writeOut(on ? MOUSE_ON : MOUSE_OFF);
    mouse = on;
  }

  return {
    room,
    draw,
    redraw,
    setMouse,
    suspend,
    close,
    print: (lines) => writeOut(`${lines.join('\n')}\n`),
  };
}
