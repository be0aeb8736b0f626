export const KEY = {
  enter: '\r',
  escape: '\u001B',
  tab: '\t',
  backspace: '\u007F',
  up: '\u001B[A',
  down: '\u001B[B',
  right: '\u001B[C',
  left: '\u001B[D',
  home: '\u001B[H',
  end: '\u001B[F',
  pageUp: '\u001B[5~',
  pageDown: '\u001B[6~',
  ctrlC: '\u0003',
  ctrlU: '\u0015',
  ctrlZ: '\u001A',
};

const BUTTONS = { left: 0, middle: 1, right: 2, wheelUp: 64, wheelDown: 65 };
type Button = keyof typeof BUTTONS;

/** SGR mouse reports, at a place counted from 0. */
export const press = (x: number, y: number, button: Button = 'left') =>
  `\u001B[<${BUTTONS[button]};${x + 1};${y + 1}M`;
export const release = (x: number, y: number, button: Button = 'left') =>
  `\u001B[<${BUTTONS[button]};${x + 1};${y + 1}m`;
export const click = (x: number, y: number, button: Button = 'left') =>
  press(x, y, button) + release(x, y, button);
export const drag = (x: number, y: number, button: Button = 'left') =>
  `\u001B[<${32 + BUTTONS[button]};${x + 1};${y + 1}M`;
export const hover = (x: number, y: number) => `\u001B[<35;${x + 1};${y + 1}M`;
