/** Pegs and marks. A peg carries its digit and marks differ by shape, so colour is never needed. */
import { padCenter, padEnd } from '../../../ui/text/layout.js';
import {
  BLACK,
  type Background,
  type Color,
  type Look,
  TILE_BLUE,
  WHITE,
  paint,
  tint,
} from '../../../ui/text/look.js';
import { type Code, DIGITS, type Marks } from '../engine/rules.js';

/**
 * A disc, line by line. A digit is how many eighths of its cell the disc covers, from the side of the `#`, which is
 * the cell with the peg's digit. A block character stands for itself.
 */
type Shape = readonly string[];

export type PegSize = {
  readonly shape: Shape;
  readonly columns: number;
  /** After each peg. */
  readonly gap: number;
  /** Of each mark, where it is larger than a character. */
  readonly mark?: Shape;
};

/** Its disc is a character, with the digit beside it. */
export const SMALLEST: PegSize = { shape: [' # '], columns: 3, gap: 1 };

const [SMALL_DISC, DISC] = [
  ['▗▄▖', '8#8', '▝▀▘'],
  ['25652', '88#88', '25652'],
];

/** The largest first. */
export const PEG_SIZES: readonly PegSize[] = [
  {
    shape: [' 1456541 ', '488888884', '8888#8888', '488888884', ' 1456541 '],
    columns: 9,
    gap: 2,
    mark: DISC,
  },
  { shape: ['2678762', '888#888', '2678762', '       '], columns: 7, gap: 2, mark: SMALL_DISC },
  { shape: DISC, columns: 5, gap: 2, mark: SMALL_DISC },
  { shape: ['▗7#7▖', '▝565▘'], columns: 5, gap: 1 },
  SMALLEST,
];

/** The line of a shape that has the digit. */
export function faceOf(shape: Shape): number {
  return shape.findIndex((line) => line.includes('#'));
}

/** In a code, a peg of the secret that is still covered. */
export const COVERED = '?';

const GREY: Background = [245, 'brown'];

/** A peg's colour and its digit's. Ten pegs share the eight backgrounds of a 16-colour terminal, but for black. */
type PegColors = readonly [Background, Color];

// prettier-ignore
const USUAL: readonly PegColors[] = [
  [[160, 'red', '214;64;62'], WHITE], [[34, 'green', '84;190;96'], BLACK], [[26, 'blue', '56;108;222'], WHITE],
  [[220, 'brown', '244;206;70'], [16, 'yellow']], [[127, 'magenta', '164;76;200'], WHITE],
  [[44, 'cyan', '104;220;226'], BLACK], [[208, 'red', '246;144;52'], [16, 'yellow']], [[218, 'silver'], [16, 'blue']],
  [[94, 'brown'], WHITE], [[252, 'silver'], BLACK],
];

// prettier-ignore
const COLORBLIND: readonly PegColors[] = [
  [[166, 'red'], [16, 'white']], [[36, 'green'], BLACK], [[25, 'blue'], WHITE], [[227, 'brown'], [16, 'yellow']],
  [[175, 'magenta'], [16, 'white']], [[117, 'cyan'], BLACK], [[214, 'red'], [16, 'yellow']], [[54, 'silver'], [231, 'blue']],
  [[240, 'brown'], WHITE], [[254, 'silver'], BLACK],
];

const COVER: PegColors = [TILE_BLUE, WHITE];
const HOLES: Record<'dark' | 'light', PegColors> = {
  dark: [[236, 'black', '44;48;58'], WHITE],
  light: [[253, 'black'], BLACK],
};

/** Nothing for what is no colour's digit. */
export function pegColors(look: Look, digit: string): PegColors | undefined {
  return (look.theme === 'colorblind' ? COLORBLIND : USUAL)[DIGITS.indexOf(digit)];
}

const EIGHTHS = ' ▁▂▃▄▅▆▇';

/** `label` has three painted cells for its middle, any of which may be missing. `ground` is behind it. */
function disc(
  look: Look,
  shape: Shape,
  fill: Background,
  label: readonly (string | undefined)[],
  ground?: Background,
): string[] {
  const face = faceOf(shape);
  const middle = shape[face].indexOf('#');
  function cell(cover: string, y: number): string {
    const eighths = Number(cover);
    if (cover === ' ') return paint(look, { background: ground }, ' ');
    if (cover === '#' || eighths === 8) return paint(look, { background: fill }, ' ');
    // Blocks rise from the foot of a cell, so the lower edge is drawn as what the disc leaves uncovered.
    const inverse = y > face && eighths > 0;
    return paint(
      look,
      { color: fill, background: ground, inverse },
      EIGHTHS[inverse ? 8 - eighths : eighths] ?? cover,
    );
  }
  return shape.map((line, y) =>
    [...line].map((cover, x) => (y === face && label[x - middle + 1]) || cell(cover, y)).join(''),
  );
}

/** For a terminal that cannot fill a shape. */
function outlined(look: Look, { shape, columns }: PegSize, face: string, isHole: boolean): string[] {
  const at = faceOf(shape);
  if (isHole || at === 0) return shape.map((_, line) => padCenter(line === at ? face : '', columns));
  const rule = '─'.repeat(columns - 2);
  const side = tint(look, 'dim', '│');
  return shape.map((_, line) => {
    if (line === 0 || line === 2 * at) return tint(look, 'dim', line === 0 ? `╭${rule}╮` : `╰${rule}╯`);
    return line > 2 * at
      ? padCenter('', columns)
      : side + padCenter(line === at ? face : '', columns - 2) + side;
  });
}

function chip(look: Look, [background, color]: PegColors, text: string): string {
  return paint(look, { background, color, bold: true }, text);
}

/** Anything but a digit or `COVERED` is a hole. The cursor is a pair of brackets, and has no colour of its own. */
function pegLines(look: Look, size: PegSize, digit: string, isCursor = false): string[] {
  const own = digit === COVERED ? COVER : pegColors(look, digit);
  const canFill = look.color && look.charset === 'unicode';
  // Among 16 colours there is no dark grey for a hole.
  const colors = own ?? (look.depth === 256 ? HOLES[look.theme === 'light' ? 'light' : 'dark'] : undefined);
  if (canFill && colors && size !== SMALLEST) {
    const label = [isCursor && '[', own && digit, isCursor && ']'];
    return disc(
      look,
      size.shape,
      colors[0],
      label.map((text) => (text ? chip(look, colors, text) : undefined)),
    );
  }
  if (!own) return outlined(look, size, isCursor ? tint(look, 'title', '[ ]') : tint(look, 'dim', '·'), true);
  if (isCursor) return outlined(look, size, chip(look, own, `[${digit}]`), false);
  if (canFill) return [`${paint(look, { color: own[0] }, '●')}${tint(look, 'strong', digit)} `];
  return outlined(look, size, chip(look, own, faceOf(size.shape) === 0 ? `(${digit})` : ` ${digit} `), false);
}

/** Pegs side by side, each with its gap. A held one has a sign there. */
export function codeLines(
  look: Look,
  size: PegSize,
  code: Code,
  { cursor, held = [] }: { cursor?: number; held?: readonly boolean[] } = {},
): string[] {
  const drawn = [...code].map((digit, peg) => pegLines(look, size, digit, peg === cursor));
  const after = (peg: number, line: string): string =>
    padEnd(held[peg] && line.includes('#') ? tint(look, 'accent', '▼') : '', size.gap);
  return size.shape.map((line, y) => drawn.map((lines, peg) => lines[y] + after(peg, line)).join(''));
}

export function spacedOut(code: Code): string {
  return [...code].join(' ');
}

/** A code inside a sentence. */
export function inlineCode(look: Look, code: Code): string {
  if (!look.color || look.screenReader) return spacedOut(code);
  return [...code].map((digit) => chip(look, pegColors(look, digit) ?? COVER, ` ${digit} `)).join('');
}

export function marksWidth(pegCount: number, { mark }: PegSize): number {
  if (mark) return pegCount * (mark[0].length + 1) + 1;
  return pegCount > 6 ? pegCount + 2 : 2 * pegCount + 1;
}

export function markSymbols({ black, white }: Marks, pegCount: number): string {
  return ('●'.repeat(black) + '○'.repeat(white)).padEnd(pegCount, '·').slice(0, pegCount);
}

const MARK_COLORS: Readonly<Record<string, Background | undefined>> = { '●': BLACK, '○': [231, 'silver'] };

/** On grey, where black and white both show whatever the terminal's background. A place with no mark is bare there. */
function markPegs(look: Look, marks: Marks, pegCount: number, gap = pegCount > 6 ? '' : ' '): string {
  const onGrey = (text: string): string =>
    paint(
      look,
      { background: GREY, color: text === '○' ? WHITE : BLACK, bold: text === '○' },
      look.color ? text.replace('·', ' ') : text,
    );
  return onGrey(' ') + [...markSymbols(marks, pegCount)].map(onGrey).join(onGrey(gap)) + onGrey(' ');
}

/** Each disc holds its symbol in its own colour, so that text copied from the screen has the marks. */
function markDiscs(look: Look, shape: Shape, marks: Marks, pegCount: number): string[] {
  const bare = (width: number): string => paint(look, { background: GREY }, ' '.repeat(width));
  const discs = [...markSymbols(marks, pegCount)].map((symbol) => {
    const fill = MARK_COLORS[symbol];
    if (!fill) return shape.map((line) => bare(line.length));
    return disc(look, shape, fill, [undefined, paint(look, { color: fill, background: fill }, symbol)], GREY);
  });
  return shape.map((_, y) => bare(1) + discs.map((lines) => lines[y] + bare(1)).join(''));
}

/** The marks on a plate about as tall as a peg. They grow with the pegs. */
export function markLines(look: Look, size: PegSize, marks: Marks, pegCount: number): string[] {
  const { shape, mark } = size;
  const canFill = look.color && look.charset === 'unicode';
  const edge = canFill ? paint(look, { color: GREY }, '▀'.repeat(marksWidth(pegCount, size))) : '';
  const gap = mark && ' '.repeat(mark[0].length);
  const plate =
    mark && canFill
      ? markDiscs(look, mark, marks, pegCount)
      : ['', markPegs(look, marks, pegCount, gap), edge];
  return shape.map((_, line) => plate[line - faceOf(shape) + 1] ?? '');
}

/** One mark of a kind, as the board draws it. */
export function markSample(look: Look, kind: keyof Marks): string {
  return markPegs(look, { black: 0, white: 0, [kind]: 1 }, 1);
}

/** The size for a row of pegs on a page, away from the board. */
export function sampleSize(pegs: number, width: number): PegSize {
  const fits = ({ shape, columns, gap }: PegSize): boolean =>
    shape.length <= 3 && pegs * (columns + gap) <= width;
  return PEG_SIZES.find(fits) ?? SMALLEST;
}
