/**
 * Paints the terminal's cells on a grid of whole pixels. xterm.js sets each row as a line of text, and rows drift a
 * pixel or two apart, which leaves seams and notches in every tile that is more than one row tall.
 */
import type { IBufferCell, Terminal } from '@xterm/xterm';
import { type Cell, SHAPES } from './blocks.js';
import { coloursOf } from './colours.js';

export function paintCells(terminal: Terminal, screen: HTMLElement): void {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const scratch = terminal.buffer.active.getNullCell();
  screen.prepend(canvas);

  function fontOf(content: IBufferCell): string {
    const { fontSize = 0, fontFamily } = terminal.options;
    const style = `${content.isItalic() ? 'italic ' : ''}${content.isBold() ? 'bold ' : ''}`;
    return `${style}${fontSize * devicePixelRatio}px ${fontFamily}`;
  }

  function paintPaper({ x, y, width, height }: Cell, content: IBufferCell): void {
    Object.assign(pen, { fillStyle: coloursOf(content).paper, globalAlpha: 1 });
    pen.fillRect(x, y, width, height);
  }

  function paintInk(cell: Cell, content: IBufferCell): void {
    const text = content.getChars();
    if (text.trim() === '' && !content.isUnderline()) return;
    const { ink, paper } = coloursOf(content);
    Object.assign(pen, { fillStyle: ink, globalAlpha: content.isDim() ? 0.5 : 1 });
    const shape = SHAPES.get(text);
    if (shape) return shape(pen, cell, paper);
    const { x, y, width, height } = cell;
    const rule = (share: number): void =>
      pen.fillRect(x, y + Math.floor(share * height), width, Math.ceil(devicePixelRatio));
    Object.assign(pen, { font: fontOf(content), textAlign: 'center' });
    pen.fillText(text, x + (width * content.getWidth()) / 2, y + Math.round(0.8 * height));
    if (content.isUnderline()) rule(0.9);
    if (content.isStrikethrough()) rule(0.52);
  }

  function paintRow(row: number): void {
    const edge = (index: number, count: number, length: number): number =>
      Math.round((index * length) / count);
    const [y, bottom] = [row, row + 1].map((index) => edge(index, terminal.rows, canvas.height));
    const line = terminal.buffer.active.getLine(terminal.buffer.active.viewportY + row);
    // A tall letter must leave nothing in a row that is not painted again with it.
    pen.save();
    pen.beginPath();
    pen.rect(0, y, canvas.width, bottom - y);
    pen.clip();
    for (const paintLayer of [paintPaper, paintInk])
      for (let column = 0; column < terminal.cols; column++) {
        const content = line?.getCell(column, scratch);
        const [x, right] = [column, column + 1].map((index) => edge(index, terminal.cols, canvas.width));
        if (content) paintLayer({ x, y, width: right - x, height: bottom - y }, content);
      }
    pen.restore();
  }

  function paint(rows: { start: number; end: number }): void {
    const [width, height] = [screen.clientWidth, screen.clientHeight].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    const isResized = width !== canvas.width || height !== canvas.height;
    if (isResized) Object.assign(canvas, { width, height });
    const { start, end } = isResized ? { start: 0, end: terminal.rows - 1 } : rows;
    for (let row = start; row <= end; row++) paintRow(row);
  }

  terminal.onRender(paint);
  // xterm.js does not tell of every redrawing that follows a change of size.
  const paintAll = (): void => paint({ start: 0, end: terminal.rows - 1 });
  new ResizeObserver(paintAll).observe(screen);
  canvas.addEventListener('contextrestored', paintAll);
  paintAll();
}
