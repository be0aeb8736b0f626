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

export type PegSize = {
  /** Its outline, line by line. `#` stands for the line with the digit. */
  readonly shape: readonly string[];
  readonly columns: number;
  /** After each peg. */
  readonly gap: number;
};

export const SMALLEST: PegSize = { shape: ['#'], columns: 3, gap: 1 };

/** The largest first. */
export const PEG_SIZES: readonly PegSize[] = [
  { shape: ['  ▄▄▄▄▄  ', '▄███████▄', '#', '▀███████▀', '  ▀▀▀▀▀  '], columns: 9, gap: 2 },
  { shape: ['▄█████▄', '#', '▀█████▀', '       '], columns: 7, gap: 2 },
  { shape: ['▄▄▄▄▄', '#', '▀▀▀▀▀'], columns: 5, gap: 2 },
  { shape: ['#', '▀▀▀'], columns: 3, gap: 1 },
  SMALLEST,
];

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
  dark: [
    [236, 'black', '44;48;58'],
    [245, 'silver'],
  ],
  light: [
    [253, 'black'],
    [242, 'silver'],
  ],
};

/** Nothing for what is no colour's digit. */
export function pegColors(look: Look, digit: string): PegColors | undefined {
  return (look.theme === 'colorblind' ? COLORBLIND : USUAL)[DIGITS.indexOf(digit)];
}

/** `face` is painted already. */
function solid(look: Look, shape: readonly string[], background: Background, face: string): string[] {
  const drawn = (run: string): string =>
    run[0] === '█'
      ? paint(look, { background }, ' '.repeat(run.length))
      : paint(look, { color: background }, run);
  return shape.map((line) => (line === '#' ? face : line.replace(/█+|[▄▀]+/g, drawn)));
}

/** For a terminal that cannot fill a shape. */
function outlined(look: Look, { shape, columns }: PegSize, face: string, isHole: boolean): string[] {
  const at = shape.indexOf('#');
  if (isHole || at === 0) return shape.map((line) => padCenter(line === '#' ? face : '', columns));
  const rule = '─'.repeat(columns - 2);
  const side = tint(look, 'dim', '│');
  return shape.map((_, line) => {
    if (line === 0 || line === 2 * at) return tint(look, 'dim', line === 0 ? `╭${rule}╮` : `╰${rule}╯`);
    return line > 2 * at
      ? padCenter('', columns)
      : side + padCenter(line === at ? face : '', columns - 2) + side;
  });
}

/** Anything but a digit or `COVERED` is a hole. */
function pegLines(look: Look, size: PegSize, digit: string, isCursor = false): string[] {
  const own = digit === COVERED ? COVER : pegColors(look, digit);
  // Among 16 colours there is no dark grey for a hole.
  const isSolid =
    look.color && look.charset === 'unicode' && (own || (look.depth === 256 && size !== SMALLEST));
  const label = isCursor ? `[${own ? digit : ' '}]` : ` ${own ? digit : isSolid ? ' ' : '·'} `;
  const [background, color] = own ?? (isCursor ? COVER : HOLES[look.theme === 'light' ? 'light' : 'dark']);
  const painted = (text: string): string => paint(look, { background, color, bold: true }, text);
  if (isSolid) return solid(look, size.shape, background, painted(padCenter(label, size.columns)));
  return outlined(look, size, own ? painted(label) : tint(look, isCursor ? 'title' : 'dim', label), !own);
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
    padEnd(held[peg] && line === '#' ? tint(look, 'accent', '▼') : '', size.gap);
  return size.shape.map((line, y) => drawn.map((lines, peg) => lines[y] + after(peg, line)).join(''));
}

export function spacedOut(code: Code): string {
  return [...code].join(' ');
}

/** A code inside a sentence. */
export function inlineCode(look: Look, code: Code): string {
  if (!look.color || look.screenReader) return spacedOut(code);
  return [...code].flatMap((digit) => pegLines(look, SMALLEST, digit)).join('');
}

export function marksWidth(pegCount: number): number {
  return pegCount > 6 ? pegCount + 2 : 2 * pegCount + 1;
}

export function markSymbols({ black, white }: Marks, pegCount: number): string {
  return ('●'.repeat(black) + '○'.repeat(white)).padEnd(pegCount, '·').slice(0, pegCount);
}

/** On grey, where black and white both show whatever the terminal's background. */
function markPegs(look: Look, marks: Marks, pegCount: number): string {
  const gap = pegCount > 6 ? '' : ' ';
  const onGrey = (text: string): string =>
    paint(look, { background: GREY, color: text === '○' ? WHITE : BLACK, bold: text === '○' }, text);
  return onGrey(' ') + [...markSymbols(marks, pegCount)].map(onGrey).join(onGrey(gap)) + onGrey(' ');
}

/** The marks on a plate about as tall as a peg. */
export function markLines(look: Look, size: PegSize, marks: Marks, pegCount: number): string[] {
  const at = size.shape.indexOf('#');
  const hasEdges = look.color && look.charset === 'unicode';
  const edge = (half: string): string =>
    hasEdges ? paint(look, { color: GREY }, half.repeat(marksWidth(pegCount))) : '';
  const plate = [edge('▄'), markPegs(look, marks, pegCount), edge('▀')];
  return size.shape.map((_, line) => plate[line - at + 1] ?? '');
}

/** One mark of a kind, as the board draws it. */
export function markSample(look: Look, kind: keyof Marks): string {
  return markPegs(look, { black: 0, white: 0, [kind]: 1 }, 1);
}
