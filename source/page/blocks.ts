/** Blocks and box lines as shapes. A font's own do not quite fill their cells, and a tablet's may not have them. */

/** In whole pixels of the screen. */
export type Cell = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
};
type Pen = CanvasRenderingContext2D;
type Painter = (pen: Pen, cell: Cell, paper: string) => void;

/** The part between two corners, in eighths of the cell. */
const block =
  (left: number, top: number, right: number, bottom: number, share = 1): Painter =>
  (pen, { x, y, width, height }) => {
    const [x0, x1] = [left, right].map((eighths) => Math.round((eighths * width) / 8));
    const [y0, y1] = [top, bottom].map((eighths) => Math.round((eighths * height) / 8));
    pen.globalAlpha *= share;
    pen.fillRect(x + x0, y + y0, x1 - x0, y1 - y0);
  };

/** The same for every cell, though their widths differ by a pixel. */
const thinLine = ({ height }: Cell): number => Math.max(1, Math.round(height / 18));

/** The corner of the small square where thin lines meet. */
function middleOf(cell: Cell): [number, number] {
  const thin = thinLine(cell);
  return [cell.x + Math.floor((cell.width - thin) / 2), cell.y + Math.floor((cell.height - thin) / 2)];
}

/** From the middle to the edges that `sides` names: up, down, left and right. */
function paintArms(pen: Pen, cell: Cell, sides: string, spread: number): void {
  const [x, y] = middleOf(cell).map((at) => at - spread);
  const thick = thinLine(cell) + 2 * spread;
  if (sides.includes('u')) pen.fillRect(x, cell.y, thick, y + thick - cell.y);
  if (sides.includes('d')) pen.fillRect(x, y, thick, cell.y + cell.height - y);
  if (sides.includes('l')) pen.fillRect(cell.x, y, x + thick - cell.x, thick);
  if (sides.includes('r')) pen.fillRect(x, y, cell.x + cell.width - x, thick);
}

const light =
  (sides: string): Painter =>
  (pen, cell) =>
    paintArms(pen, cell, sides, 0);
const heavy =
  (sides: string): Painter =>
  (pen, cell) =>
    paintArms(pen, cell, sides, thinLine(cell));

/** A heavy line with a light one rubbed out of it. */
const double =
  (sides: string): Painter =>
  (pen, cell, paper) => {
    paintArms(pen, cell, sides, thinLine(cell));
    Object.assign(pen, { fillStyle: paper, globalAlpha: 1 });
    paintArms(pen, cell, sides, 0);
  };

const rounded =
  (sides: string): Painter =>
  (pen, cell) => {
    const [x, y] = middleOf(cell).map((at) => at + thinLine(cell) / 2);
    const edge = sides.includes('l') ? cell.x : cell.x + cell.width;
    Object.assign(pen, { strokeStyle: pen.fillStyle, lineWidth: thinLine(cell) });
    pen.beginPath();
    pen.moveTo(x, sides.includes('u') ? cell.y : cell.y + cell.height);
    pen.arcTo(x, y, edge, y, Math.abs(edge - x));
    pen.stroke();
  };

const JOINTS = ['dr', 'dl', 'ur', 'ul', 'lr', 'ud', 'udr', 'udl', 'dlr', 'ulr', 'udlr'];

const family = (characters: string, painter: (index: number) => Painter): [string, Painter][] =>
  [...characters].map((character, index) => [character, painter(index)]);

export const SHAPES: ReadonlyMap<string, Painter> = new Map<string, Painter>([
  ...family('┌┐└┘─│├┤┬┴┼', (index) => light(JOINTS[index])),
  ...family('┏┓┗┛━┃┣┫┳┻╋', (index) => heavy(JOINTS[index])),
  ...family('╔╗╚╝═║╠╣╦╩╬', (index) => double(JOINTS[index])),
  ...family('╭╮╰╯', (index) => rounded(JOINTS[index])),
  ...family('█▇▆▅▄▃▂▁', (index) => block(0, index, 8, 8)),
  ...family('▏▎▍▌▋▊▉', (index) => block(0, 0, index + 1, 8)),
  ...family('░▒▓', (index) => block(0, 0, 8, 8, (index + 1) / 4)),
  ['▀', block(0, 0, 8, 4)],
  ['▐', block(4, 0, 8, 8)],
]);
