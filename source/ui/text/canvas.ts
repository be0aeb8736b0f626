/** Drawing with lines, on pixels that a terminal shows as half blocks, or as `#` where it has none. */
import { range } from '../../core/lists.js';

export type Point = readonly [x: number, y: number];

export type Canvas = {
  /** Through some points, with a square pen whose top left corner follows them. */
  stroke: (points: readonly Point[], pen: Point) => void;
  /** Two rows of pixels to a line if `isFine`, and otherwise one. */
  lines: (isFine: boolean) => string[];
};

/** Halves go away from `middle`, so that what is symmetrical stays so. */
export function roundAbout(middle: number, value: number): number {
  return value < middle ? Math.ceil(value - 0.5) : Math.floor(value + 0.5);
}

export function createCanvas(width: number, height: number): Canvas {
  const pixels = range(height).map(() => new Uint8Array(width));

  function dot(x: number, y: number, [penWidth, penHeight]: Point): void {
    for (const row of pixels.slice(Math.max(0, y), Math.max(0, y + penHeight)))
      row.fill(1, Math.max(0, x), x + penWidth);
  }

  function stroke(points: readonly Point[], pen: Point): void {
    points.forEach(([toX, toY], index) => {
      const [x, y] = points[Math.max(0, index - 1)];
      const steps = Math.max(1, Math.abs(toX - x), Math.abs(toY - y));
      for (let step = 0; step <= steps; step++) {
        const across = roundAbout((width - pen[0]) / 2, x + ((toX - x) * step) / steps);
        dot(across, Math.round(y + ((toY - y) * step) / steps), pen);
      }
    });
  }

  function lines(isFine: boolean): string[] {
    if (!isFine) return pixels.map((row) => Array.from(row, (pixel) => ' #'[pixel]).join(''));
    return range(Math.ceil(height / 2)).map((line) =>
      Array.from(pixels[2 * line], (top, x) => ' ▀▄█'[top + 2 * (pixels[2 * line + 1]?.[x] ?? 0)]).join(''),
    );
  }

  return { stroke, lines };
}
