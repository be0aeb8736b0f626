/** A terminal with the real decoder and display behind it, which checks every frame that it is given. */
import { textWidth } from '../../source/core/width.js';
import { createDecoder } from '../../source/ui/terminal/decoder.js';
import { createDisplay } from '../../source/ui/terminal/display.js';
import { type FullScreenEvents, openFullScreen } from '../../source/ui/terminal/full-screen.js';
import type { Space } from '../../source/world/terminal.js';
import { type Input, SILENCE } from './noise.js';

/* eslint-disable no-control-regex */
const SGR = /\u001B\[[\d;]*m/g;
const CONTROL = /[\u0000-\u0009\u000B-\u001F\u007F-\u009F\u2028-\u202E]/;
/* eslint-enable no-control-regex */

/** Whether a text has any control code but styles and line feeds. */
export const hasControlCode = (text: string): boolean => CONTROL.test(text.replace(SGR, ''));

export function faultIn(lines: readonly string[], { columns, rows }: Space): string | undefined {
  if (lines.length > rows) return 'A frame is taller than the window';
  if (lines.some((line) => textWidth(line) > columns)) return 'A frame is wider than the window';
  return lines.some(hasControlCode) ? 'A frame has a control code' : undefined;
}

export function createFakeTerminal(onFault: (fault: string) => void) {
  const decoder = createDecoder();
  const display = createDisplay();
  let handlers: FullScreenEvents;
  let space: Space = { columns: 80, rows: 24 };
  let frame: readonly string[] = [];
  let frames = 0;

  const open: typeof openFullScreen = (_world, given) => {
    handlers = given;
    return {
      space: () => space,
      draw(lines, charset) {
        frame = lines;
        frames++;
        const fault = faultIn(lines, space);
        if (fault) onFault(fault);
        display.update(lines, space, charset);
      },
      redraw: display.forget,
      setMouse: () => undefined,

      close: given.onClose,
    };
  };

  /** Gives the number of events that the input came to. */
  function send(input: Input): number {
    if (input !== SILENCE && typeof input === 'object') {
      space = input;
      display.forget();
      handlers.onResize();
      return 1;
    }
    const events = input === SILENCE ? decoder.expire() : decoder.push(input);
    handlers.onInput(events);
    return events.length;
  }

  return {
    open,
    send,
    space: () => space,
    frames: () => frames,
    screen: () => frame.join('\n').replace(SGR, ''),
  };
}
