import type { IBufferCell, ITheme } from '@xterm/xterm';

const NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
// prettier-ignore
const SIXTEEN = [
  '#121417', '#e5534b', '#3fb950', '#d9b13b', '#4c8dff', '#c678dd', '#39c5cf', '#c8ccd4',
  '#7d8590', '#ff7b72', '#6fdd8b', '#f5d76e', '#82b1ff', '#e2a8ff', '#76e3ea', '#ffffff',
];
const BACKGROUND = SIXTEEN[0];
const FOREGROUND = '#dcdfe4';

export const THEME: ITheme = {
  background: BACKGROUND,
  foreground: FOREGROUND,
  selectionBackground: '#4c8dff',
  ...Object.fromEntries(
    NAMES.flatMap((name, index) => [
      [name, SIXTEEN[index]],
      [`bright${name[0].toUpperCase()}${name.slice(1)}`, SIXTEEN[index + 8]],
    ]),
  ),
};

/** After the sixteen come a cube of six levels a side, and then greys. */
function paletteColour(index: number): string {
  if (index < 16) return SIXTEEN[index];
  const levels =
    index >= 232
      ? Array(3).fill(8 + 10 * (index - 232))
      : [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((step) => step && 55 + 40 * step);
  return `rgb(${levels.join()})`;
}

const trueColour = (value: number): string => `#${value.toString(16).padStart(6, '0')}`;

export function coloursOf(cell: IBufferCell): { ink: string; paper: string } {
  const ink = cell.isFgDefault()
    ? FOREGROUND
    : (cell.isFgRGB() ? trueColour : paletteColour)(cell.getFgColor());
  const paper = cell.isBgDefault()
    ? BACKGROUND
    : (cell.isBgRGB() ? trueColour : paletteColour)(cell.getBgColor());
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}
