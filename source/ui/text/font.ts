/** Drawing with lines on half blocks, and capital letters of any size. */
import { range } from '../../core/lists.js';
import { fold } from '../../core/text.js';

// Drawing with lines, on pixels that a terminal shows as half blocks, or as `#` where it has none.

export type Point = readonly [x: number, y: number];

type Canvas = {
  /** Through some points, with a square pen whose top left corner follows them. */
  stroke: (points: readonly Point[], pen: Point) => void;
  /** Two rows of pixels to a line if `isFine`, and otherwise one. */
  lines: (isFine: boolean) => string[];
};

/** Halves go away from `middle`, so that what is symmetrical stays so. */
function roundAbout(middle: number, value: number): number {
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

/** Strokes, each a run of points on a grid of 5 by 7: a digit across and a digit down. */
const STROKES: Record<string, string | undefined> = {
  a: '06 01 10 30 41 46, 03 43',
  b: '33 42 41 30 00 06 36 45 44 33 03',
  c: '41 30 10 01 05 16 36 45',
  d: '00 06 36 45 41 30 00',
  e: '40 00 06 46, 03 33',
  f: '40 00 06, 03 33',
  g: '41 30 10 01 05 16 36 45 43 23',
  h: '00 06, 40 46, 03 43',
  i: '10 30, 20 26, 16 36',
  j: '20 40 45 36 16 05',
  k: '00 06, 40 13 46, 03 13',
  l: '00 06 46',
  m: '06 00 22 40 46, 22 23',
  n: '00 06, 01 45, 40 46',
  // Corner to corner, so that it is no H where the tilde leaves it little room.
  ñ: '06 00 46 40',
  o: '10 30 41 45 36 16 05 01 10',
  p: '06 00 30 41 42 33 03',
  q: '26 16 05 01 10 30 41 44 26, 24 46',
  r: '06 00 30 41 42 33 03, 13 46',
  s: '41 30 10 01 02 13 33 44 45 36 16 05',
  t: '00 40, 20 26',
  u: '00 05 16 36 45 40',
  v: '00 03 26 43 40',
  w: '00 06 24 46 40, 24 23',
  x: '00 01 45 46, 40 41 05 06',
  y: '00 01 23 41 40, 23 26',
  z: '00 40 41 05 06 46',
  // Nothing hangs below the line, so the cedilla takes its room from the letter.
  ç: '41 30 10 01 03 14 34 43, 24 25 16',
  ß: '06 01 10 20 31 32 23 33 44 45 36 26',
  æ: '06 01 10 40, 20 26 46, 03 43',
  œ: '40 10 01 05 16 46, 20 26, 23 43',
  ø: '10 30 41 45 36 16 05 01 10, 06 40',
  ł: '10 16 46, 04 32',
  0: '10 30 41 45 36 16 05 01 10, 23',
  1: '11 20 26, 16 36',
  2: '01 10 30 41 42 05 06 46',
  3: '00 30 41 42 33 44 45 36 06, 13 33',
  4: '00 03 43, 40 46',
  5: '40 00 03 33 44 45 36 06',
  6: '30 10 01 05 16 36 45 44 33 03',
  7: '00 40 41 24 26',
  8: '13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33',
  9: '43 13 02 01 10 30 41 45 36 16',
  ' ': '',
  '-': '13 33',
  "'": '20 22',
  '"': '10 11, 30 31',
  '.': '26',
  ',': '25 16',
  ':': '22, 25',
  ';': '22, 25 16',
  '…': '06, 26, 46',
  '·': '23',
  '!': '20 23, 26',
  '¡': '20, 23 26',
  '?': '01 10 30 41 42 23, 26',
  '¿': '45 36 16 05 04 23, 20',
  '(': '30 21 25 36',
  ')': '10 21 25 16',
  '«': '12 03 14, 42 33 44',
  '»': '02 13 04, 32 43 34',
  '+': '03 43, 21 25',
  '=': '02 42, 04 44',
  '*': '12 34, 32 14',
  '/': '40 06',
  '%': '40 06, 00, 46',
  '&': '46 01 10 21 04 05 16 26 44',
  º: '10 30 32 12 10',
  _: '06 46',
};

/** For letters under seven pixels tall, where the usual strokes would run together. */
const LOW_STROKES: Record<string, string | undefined> = {
  g: '40 10 01 05 16 46 43 33',
  n: '06 00 46 40',
  s: '40 10 01 13 33 45 36 06',
  x: '00 46, 40 06',
  2: '00 30 41 05 06 46',
  '?': '00 30 41 23, 26',
  '¿': '46 16 05 23, 20',
};

/** By their combining characters, in the three rows above a letter. */
const ACCENTS: Record<string, string | undefined> = {
  '\u0301': '21 30',
  '\u0300': '10 21',
  '\u0302': '11 20 31',
  '\u0303': '01 10 31 40',
  '\u0308': '11, 31',
  '\u030a': '21',
  '\u030c': '10 21 30',
};
const ACCENT_ROWS = 3;
const LOOKALIKES: Record<string, string | undefined> = {
  '’': "'",
  '‘': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '°': 'º',
};

/** Whether the font can draw a character in lower case, with all that it has above or below. */
export function hasGlyph(character: string): boolean {
  const [letter, ...accents] = (LOOKALIKES[character] ?? character).normalize('NFD');
  const hasAccent = accents.length === 0 || (accents.length === 1 && ACCENTS[accents[0]] !== undefined);
  return STROKES[character] !== undefined || (STROKES[letter] !== undefined && hasAccent);
}

/** In pixels. `top` is the room for an accent, and `rows` the lines that it all takes. */
export type FontSize = {
  readonly isFine: boolean;
  readonly width: number;
  readonly height: number;
  readonly top: number;
  readonly pen: Point;
  readonly rows: number;
};

/** The widths that leave a letter's middle stroke in its middle. */
export const WIDTHS = [35, 30, 25, 20, 17, 15, 13, 12, 10, 8, 7, 5];

/** A pixel is square if `isFine`, and twice as tall as it is wide otherwise. */
export function fontSize(width: number, isFine: boolean): FontSize {
  const thickness = Math.round(width / 5);
  const pen: Point = [thickness, isFine ? thickness : Math.ceil(thickness / 2)];
  const half = Math.max(2, Math.round((width - thickness) * (isFine ? 0.74 : 0.4)));
  const height = 2 * half + pen[1];
  const accent = Math.max(ACCENT_ROWS, half);
  // The baseline falls at the bottom of a line.
  const top = isFine ? accent + ((accent + height) % 2) : accent;
  return { isFine, width, height, top, pen, rows: (top + height) / (isFine ? 2 : 1) };
}

function pointsOf(strokes: string | undefined, place: (x: number, y: number) => Point): Point[][] {
  return (strokes?.split(', ').filter(Boolean) ?? []).map((stroke) =>
    stroke.split(' ').map(([x, y]) => place(Number(x), Number(y))),
  );
}

/** A character in lower case, with its accent if it has one. */
export function glyphLines(character: string, { isFine, width, height, top, pen }: FontSize): string[] {
  const [letter, accent] = (LOOKALIKES[character] ?? character).normalize('NFD');
  const canvas = createCanvas(width, top + height);
  const scaled = (value: number, most: number, span: number): number =>
    roundAbout(span / 2, (value * span) / most);
  const across = (x: number): number => scaled(x, 4, width - pen[0]);
  const foot = top - pen[1] - Math.max(1, Math.floor(pen[1] * 0.7));
  const lowStrokes = height < 7 ? LOW_STROKES[letter] : undefined;
  const strokes = [
    ...pointsOf(lowStrokes ?? STROKES[character] ?? STROKES[letter], (x, y) => [
      across(x),
      top + scaled(y, 6, height - pen[1]),
    ]),
    ...pointsOf(ACCENTS[accent], (x, y) => [across(x), y === 1 ? foot : Math.max(0, foot - pen[1])]),
  ];
  for (const points of strokes) canvas.stroke(points, pen);
  return canvas.lines(isFine);
}

// Sentences, in letters that are only as wide as they need to be.

/** The smallest that can be read. Its letters with a stroke down the middle, or across, take one more pixel. */
export const COMPACT: FontSize = { isFine: true, width: 4, height: 5, top: 3, pen: [1, 1], rows: 4 };

function trimmedGlyph(character: string, size: FontSize): string[] {
  if (character === ' ') return range(size.rows).map(() => ' '.repeat(size.width >> 1));
  const isWide = size === COMPACT && !/[a-hj-lo-suzç2-9]/.test(fold(character));
  const lines = glyphLines(character, isWide ? { ...size, width: size.width + 1 } : size);
  const left = Math.min(...lines.map((line) => line.length - line.trimStart().length));
  const right = Math.max(...lines.map((line) => line.trimEnd().length));
  return lines.map((line) => line.slice(left, right));
}

/** A text on one line, in capitals. Nothing if the font lacks any of its characters. */
export function textLines(text: string, size: FontSize): string[] | undefined {
  const characters = [...text.toLowerCase().normalize('NFC')];
  if (!characters.every(hasGlyph)) return undefined;
  const glyphs = characters.map((character) => trimmedGlyph(character, size));
  return range(size.rows).map((row) => glyphs.map((glyph) => glyph[row]).join(' '.repeat(size.pen[0])));
}
