/** A terminal with the real decoder and display behind it, which checks every frame that it is given. */
import type { Devices } from '../../source/components/front-end/ink-ui.js';
import { textWidth } from '../../source/core/width.js';
import { allCoaches } from '../../source/games/list.js';
import { answerMessage } from '../../source/ui/coach.js';
import { createDecoder } from '../../source/ui/terminal/decoder.js';
import { createDisplay } from '../../source/ui/terminal/display.js';
import type { TerminalHandlers } from '../../source/ui/terminal/terminal.js';
import type { Room } from '../../source/ui/text/layout.js';
import { type Input, SILENCE } from './noise.js';

/* eslint-disable no-control-regex */
const SGR = /\u001B\[[\d;]*m/g;
const CONTROL = /[\u0000-\u0009\u000B-\u001F\u007F-\u009F\u2028-\u202E]/;
/* eslint-enable no-control-regex */

/** Whether a text has any control code but styles and line feeds. */
export const hasControlCode = (text: string): boolean => CONTROL.test(text.replace(SGR, ''));

export function faultIn(lines: readonly string[], { columns, rows }: Room): string | undefined {
  if (lines.length > rows) return 'A frame is taller than the window';
  if (lines.some((line) => textWidth(line) > columns)) return 'A frame is wider than the window';
  return lines.some(hasControlCode) ? 'A frame has a control code' : undefined;
}

export function createFakeTerminal(onFault: (fault: string) => void) {
  const decoder = createDecoder();
  const display = createDisplay();
  let handlers: TerminalHandlers;
  let room: Room = { columns: 80, rows: 24 };
  let frame: readonly string[] = [];
  let frames = 0;

  const devices: Devices = {
    open(given) {
      handlers = given;
      return {
        room: () => room,
        draw(lines, charset) {
          frame = lines;
          frames++;
          const fault = faultIn(lines, room);
          if (fault) onFault(fault);
          display.update(lines, room, charset);
        },
        redraw: display.forget,
        setMouse: () => undefined,
        suspend: () => undefined,
        close: given.onClose,
        print: (lines) => lines.some(hasControlCode) && onFault('The farewell has a control code'),
      };
    },
    // Copied both ways, as between threads.
    askCoach({ coach, request }, onAnswer) {
      let isWanted = true;
      setImmediate(async () => {
        const answer = isWanted && (await answerMessage(allCoaches(), structuredClone({ coach, request })));
        if (isWanted) onAnswer(structuredClone(answer));
      });
      return () => (isWanted = false);
    },
  };

  /** Gives the number of events that the input came to. */
  function send(input: Input): number {
    if (input !== SILENCE && typeof input === 'object') {
      room = input;
      display.forget();
      handlers.onResize();
      return 1;
    }
    const events = input === SILENCE ? decoder.expire() : decoder.push(input);
    handlers.onInput(events);
    return events.length;
  }

  return {
    devices,
    send,
    room: () => room,
    frames: () => frames,
    screen: () => frame.join('\n').replace(SGR, ''),
  };
}
