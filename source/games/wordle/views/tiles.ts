/** One tile, at any size. Where colour is not enough, a mark is also a shape: `[A]` in place, `(A)` elsewhere. */
import { textWidth } from '../../../core/width.js';
import { type FontSize, glyphLines } from '../../../ui/text/font.js';
import { padCenter } from '../../../ui/text/layout.js';
import {
  BLACK,
  type Background,
  type Color,
  type Look,
  type Style,
  TILE_BLUE,
  type Theme,
  type Tone,
  WHITE,
  needsShapes,
  paint,
  tint,
} from '../../../ui/text/look.js';
import type { Mark, Row } from '../engine/rules.js';
import { wordleText } from '../messages/play.js';

/** What a tile or a key looks like. `glow` and `alarm` sweep over the grid after a win and a loss. */
export type Face = Mark | 'empty' | 'current' | 'typed' | 'key' | 'oddKey' | 'spent' | 'glow' | 'alarm';

function tile(color: Color, background: Background): Style {
  return { color, background, bold: true };
}

const dark: Record<Face, Style> = {
  correct: tile([231, 'black'], [28, 'green', '62;142;72']),
  present: tile([16, 'white'], [178, 'brown', '226;179;64']),
  absent: tile(WHITE, [240, 'black', '78;82;92']),
  empty: tile([245, 'silver'], [236, 'black', '44;48;58']),
  current: tile([153, 'white'], [60, 'blue', '58;74;102']),
  typed: tile(WHITE, TILE_BLUE),
  key: tile(WHITE, TILE_BLUE),
  oddKey: tile(WHITE, [61, 'blue', '70;100;146']),
  spent: { color: [243, 'silver'], background: [235, 'black', '38;42;50'] },
  glow: tile(BLACK, [120, 'cyan']),
  alarm: tile(WHITE, [160, 'red', '200;70;66']),
};

const FACES: Record<Theme, Record<Face, Style>> = {
  dark,
  light: {
    ...dark,
    present: tile([16, 'white'], [220, 'brown']),
    absent: tile(WHITE, [243, 'black']),
    empty: tile([242, 'silver'], [253, 'black']),
    current: tile([25, 'white'], [153, 'blue']),
    key: tile([16, 'white'], [153, 'blue']),
    oddKey: tile([16, 'white'], [117, 'blue']),
    spent: { color: [246, 'silver'], background: [254, 'black'] },
  },
  // Blue is a mark here, so what is not yet marked is grey.
  colorblind: {
    ...dark,
    correct: tile(WHITE, [26, 'blue']),
    present: tile([16, 'white'], [214, 'brown']),
    current: tile([231, 'black'], [238, 'silver']),
    typed: tile(BLACK, [251, 'silver']),
    key: tile(BLACK, [251, 'silver']),
    oddKey: tile(BLACK, [248, 'silver']),
    glow: tile(BLACK, [117, 'cyan']),
    alarm: tile(WHITE, [125, 'red']),
  },
};

export type TileSize = {
  readonly columns: number;
  /** Between two tiles. */
  readonly gap: number;
  /** A character for each line: `T` has the letter as text, `L` part of it drawn large, and `S` its shape. */
  readonly lines: string;
  readonly font?: FontSize;
};

export const SMALLEST: TileSize = { columns: 3, gap: 1, lines: 'T' };

/** The largest first. */
export const TILE_SIZES: readonly TileSize[] = [
  {
    columns: 16,
    gap: 2,
    lines: 'LLLLLLLS ',
    font: { isFine: true, width: 8, height: 10, top: 3, pen: [2, 2], rows: 7 },
  },
  {
    columns: 11,
    gap: 1,
    lines: '▄LLLLS',
    font: { isFine: true, width: 5, height: 7, top: 1, pen: [1, 1], rows: 4 },
  },
  { columns: 7, gap: 2, lines: '█T█ ' },
  { columns: 5, gap: 2, lines: '▄T▀' },
  { columns: 3, gap: 1, lines: 'T▀' },
  SMALLEST,
];

const BRACKETS: Partial<Record<Face, string>> = { correct: '[]', present: '()' };

/** The corners, the top and the side of a tile that has no colour to fill it. */
const FRAMES: Partial<Record<Face, string>> = {
  correct: '╔╗╚╝═║',
  present: '╭╮╰╯─│',
  glow: '******',
  alarm: '××××××',
  absent: '      ',
  spent: '      ',
};
const USUAL_FRAME = '┌┐└┘─│';

/** One column wide, whatever was typed. ASCII would show ñ as n, which is another letter. */
export function glyph(look: Look, letter: string): string {
  if (letter === 'ñ' && look.charset === 'ascii') return '~';
  return [letter.toUpperCase(), letter].find((each) => textWidth(each) === 1) ?? '?';
}

/** A character that the font lacks, as the classic rules allow, stays small. */
function largeLetter(label: string, font: FontSize): string[] {
  const letter = label.toLowerCase();
  // The tilde takes its room from the letter.
  const squeeze = letter === 'ñ' ? font.pen[1] : 0;
  const lines = glyphLines(letter, { ...font, top: font.top + squeeze, height: font.height - squeeze });
  const isDrawn = /^[a-zñ]$/.test(letter);
  return Array.from({ length: font.rows }, (_, line) => {
    if (isDrawn) return lines[line] ?? '';
    return line === font.rows >> 1 ? label : '';
  });
}

function withShape(look: Look, face: Face, label: string): string | undefined {
  const brackets = needsShapes(look) ? BRACKETS[face] : undefined;
  return brackets && brackets[0] + label + brackets[1];
}

function filled(look: Look, { columns, lines, font }: TileSize, face: Face, label: string): string[] {
  const style = FACES[look.theme][face];
  const shape = withShape(look, face, label);
  const large = font ? largeLetter(label, font) : [];
  return [...lines].map((kind, line) => {
    const texts: Record<string, string | undefined> = {
      T: shape ?? label,
      L: large[line - lines.indexOf('L')],
      S: shape ?? '',
      '█': '',
    };
    const text = texts[kind];
    const edge = look.charset === 'unicode' ? kind : ' ';
    if (text === undefined) return paint(look, { color: style.background }, edge.repeat(columns));
    return paint(look, { ...style, bold: style.bold && kind !== 'L' }, padCenter(text, columns));
  });
}

function framed(look: Look, { columns, lines, font }: TileSize, face: Face, label: string): string[] {
  const shape = withShape(look, face, label);
  const isBlank = face === 'empty' || face === 'spent';
  const ink = (text: string): string =>
    isBlank ? tint(look, 'dim', text) : paint(look, FACES[look.theme][face], text);
  const padded = (drawn: string[]): string[] =>
    [...lines].map((_, line) => drawn[line] ?? ' '.repeat(columns));
  if (lines.length < 3) return padded([ink(padCenter(shape ?? (label.trim() || '·'), columns))]);

  const [topLeft, topRight, bottomLeft, bottomRight, rule, side] = FRAMES[face] ?? USUAL_FRAME;
  const tone: Tone = face === 'current' || face === 'typed' ? 'accent' : isBlank ? 'dim' : 'plain';
  const edge = (text: string): string => tint(look, tone, text);
  const width = columns - 2;
  const inside = font ? largeLetter(label, font) : [shape ?? label];
  const foot = padCenter(font && shape ? shape : '', width).replaceAll(' ', rule);
  return padded([
    edge(topLeft + rule.repeat(width) + topRight),
    ...inside.map((text) => edge(side) + ink(padCenter(text, width)) + edge(side)),
    edge(bottomLeft + foot + bottomRight),
  ]);
}

/** `label` is ready to show: a capital, a space, or the name of a key. */
export function tileLines(look: Look, size: TileSize, face: Face, label: string): string[] {
  // Among 16 colours there is no dark grey for a blank tile.
  const hasShade = look.depth === 256 || (face !== 'empty' && face !== 'spent');
  return (look.color && hasShade ? filled : framed)(look, size, face, label);
}

/** Tiles side by side. */
export function inRow(tiles: readonly (readonly string[])[], gap: number): string[] {
  return tiles[0].map((_, line) => tiles.map((tile) => tile[line]).join(' '.repeat(gap)));
}

export function smallRow(look: Look, { guess, marks }: Row, gap = 1): string {
  const tiles = [...guess].map((letter, place) =>
    tileLines(look, SMALLEST, marks[place], glyph(look, letter)),
  );
  return inRow(tiles, gap)[0];
}

export function legend(look: Look): string[] {
  return Object.entries(wordleText[look.language].marks).map(
    ([mark, meaning]) => `${tileLines(look, SMALLEST, mark as Mark, 'A')[0]} ${tint(look, 'dim', meaning)}`,
  );
}
