/** What every frame must be: inside its window, and with no control code. */
import { textWidth } from '../../source/core/width.js';
import type { Space } from '../../source/world/terminal.js';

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

export const plainText = (lines: readonly string[]): string => lines.join('\n').replace(SGR, '');
