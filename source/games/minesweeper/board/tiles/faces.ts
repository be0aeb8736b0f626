/** What a tile shows for each meaning. Where colour cannot be trusted, every meaning has a shape of its own. */
import { asciiFor } from '../../../../core/charset.js';
import { clamp } from '../../../../core/lists.js';
import {
  BLACK,
  type Background,
  type Color,
  type Look,
  type Style,
  TILE_BLUE,
  type Theme,
  WHITE,
  needsShapes,
} from '../../../../ui/text/look.js';
import { type Cell, FLAG, HIDDEN, MINE, isRevealed } from '../../buscaminas.js';
import { type Mark, type PlainMark, isLetter } from '../../explain/views/marks.js';
import type { TileSize } from './sizes.js';

// The colours of the tiles. Each sets its own background, so that it reads on any terminal.

/** Two shades. Tiles that have no gap alternate them, so that they can be counted. */
type Chequer = readonly [Background, Background];

type Palette = {
  readonly hidden: Chequer;
  readonly open: Chequer;
  /** The mines of a board that is won. */
  readonly won: Chequer;
  /** For 0 to 8, in the traditional order: blue, green, red, navy, maroon, teal, black, grey. */
  readonly numbers: readonly Color[];
  /** On a hidden tile: its dot, and a pencil mark. */
  readonly dot: Color;
  readonly ink: Color;
  /** A flag has a tile of its own, since red cannot be read on the hidden ones. */
  readonly flag: Style;
  /** On a hidden cell it is solid, and on an open one only a tint. */
  readonly cursor: Style;
  readonly openCursor: Style;
  /** The ink of any faded tile, and the background of a hidden one. */
  readonly faded: Style;
  readonly mine: Style;
  readonly exploded: Style;
  readonly marks: Readonly<Record<PlainMark, Style>>;
  /** Backgrounds from safe to certainly a mine. */
  readonly heat: readonly Background[];
};

function tile(color: Color, background: Background): Style {
  return { color, background, bold: true };
}

function marks(involved: number, safe: number, mine: number): Palette['marks'] {
  return {
    number: tile(BLACK, [123, 'cyan']),
    involved: tile(BLACK, [involved, 'silver']),
    safe: tile(BLACK, [safe, 'green']),
    mine: tile([16, 'white'], [mine, 'red']),
    guess: tile([16, 'yellow'], [183, 'magenta']),
    wrongFlag: tile([16, 'white'], [213, 'magenta']),
  };
}

function heat(...shades: number[]): Background[] {
  const basics = ['green', 'cyan', 'cyan', 'cyan', 'silver', 'silver', 'silver', 'magenta'] as const;
  return shades.map((shade, index) => [shade, basics[index]]);
}

// prettier-ignore
const dark: Palette = {
  hidden: [TILE_BLUE, [67, 'blue', '82;115;163']],
  open: [[235, 'black', '42;46;55'], [235, 'black', '39;43;51']],
  won: [[71, 'green'], [71, 'green']],
  numbers: [[240, 'silver'], [75, 'sky'], [114, 'lime'], [210, 'pink'], [141, 'violet'], [215, 'yellow'], [80, 'aqua'], [255, 'white'], [247, 'silver']],
  dot: [110, 'white'],
  ink: WHITE,
  flag: tile(WHITE, [124, 'red', '190;52;56']),
  cursor: tile([16, 'white'], [220, 'brown']),
  openCursor: tile([226, 'black'], [58, 'silver', '104;88;16']),
  faded: { color: [245, 'silver'], background: [239, 'blue', '56;71;95'] },
  mine: { color: [252, 'black'], background: [240, 'silver'] },
  exploded: tile([196, 'red'], [231, 'silver']),
  marks: marks(153, 77, 203),
  heat: heat(77, 151, 193, 229, 223, 216, 210, 203),
};

// prettier-ignore
export const PALETTES: Record<Theme, Palette> = {
  dark,
  light: {
    ...dark,
    hidden: [[110, 'blue', '150;184;226'], [110, 'blue', '143;178;221']],
    open: [[254, 'black'], [255, 'black']],
    won: [[114, 'green'], [114, 'green']],
    numbers: [[249, 'silver'], [26, 'sky'], [28, 'lime'], [160, 'pink'], [55, 'violet'], [88, 'yellow'], [30, 'aqua'], [16, 'white'], [242, 'silver']],
    dot: [67, 'white'],
    ink: [16, 'white'],
    flag: tile(WHITE, [160, 'red', '206;58;58']),
    openCursor: tile([16, 'black'], [230, 'silver', '255;243;176']),
    faded: { color: [244, 'silver'], background: [189, 'blue', '205;218;235'] },
    mine: { color: [235, 'black'], background: [249, 'silver'] },
    marks: marks(189, 77, 203),
  },
  // Blue against orange and yellow, never red against green.
  colorblind: {
    ...dark,
    hidden: [[242, 'blue'], [242, 'blue', '102;102;102']],
    dot: [247, 'white'],
    won: [[32, 'cyan'], [32, 'cyan']],
    numbers: [[240, 'silver'], [117, 'sky'], [227, 'yellow'], [208, 'pink'], [69, 'violet'], [175, 'lime'], [36, 'aqua'], [255, 'white'], [247, 'silver']],
    flag: tile([16, 'white'], [214, 'magenta']),
    faded: { color: [246, 'silver'], background: [238, 'blue'] },
    mine: { color: [16, 'black'], background: [250, 'silver'] },
    exploded: tile(WHITE, [166, 'red']),
    marks: { ...marks(250, 75, 208), number: tile(BLACK, [231, 'cyan']) },
    heat: heat(75, 117, 153, 195, 230, 223, 215, 208),
  },
};

export function heatStyle({ heat }: Palette, risk: number): Style {
  const steps = [0, 0.1, 0.2, 0.35, 0.5, 0.75, 1 - Number.EPSILON / 2];
  return { color: BLACK, background: heat[steps.filter((step) => risk > step).length] };
}

/** Everything that decides how one tile looks. */
export type Tile = {
  readonly cell: Cell;
  readonly mark?: Mark;
  /** A whole percentage, for a hidden cell. */
  readonly odds?: number;
  readonly state?: 'exploded' | 'won' | 'pressed';
  readonly isCursor?: boolean;
  readonly isFaded?: boolean;
  readonly isPencilled?: boolean;
  readonly shade?: 0 | 1;
};

export type Face = {
  readonly style: Style;
  /** One character, or a percentage; empty for a plain tile. */
  readonly text: string;
  /** What covers the rest of the tile. */
  readonly fill?: string;
  /** At each side of the text. A small tile has room only for the second. */
  readonly brackets?: readonly [string, string];
};

export const SYMBOLS = { flag: '⚑', mine: '✱', exploded: '✸', wrong: '✗', safe: '✓' } as const;

/** A small tile has room only for tenths. The point keeps them apart from each other, and from the numbers. */
function oddsText(odds: number, size: TileSize): string {
  return size === 'small' ? `.${clamp(Math.round(odds / 10), 1, 9)}` : `${odds}%`;
}

function hiddenFace(look: Look, { background }: Style, size: TileSize): Face {
  // Short of true colour, no second shade is near enough to be calm, so a dot tells small tiles apart.
  const hasDot = size === 'small' && !(look.depth === 256 && look.hasTrueColor);
  if (look.color) return { style: { color: PALETTES[look.theme].dot, background }, text: hasDot ? '·' : '' };
  if (look.charset !== 'unicode')
    return { style: { dim: true }, text: HIDDEN, fill: size === 'small' ? ' ' : HIDDEN };
  return { style: { dim: true }, ...(size === 'small' ? { text: '■' } : { text: '', fill: '░' }) };
}

function cellFace(look: Look, { cell, state, isPencilled, shade = 0 }: Tile, size: TileSize): Face {
  const palette = PALETTES[look.theme];
  if (state === 'exploded')
    return {
      style: { ...palette.exploded, inverse: !look.color },
      text: needsShapes(look) ? '@' : SYMBOLS.exploded,
    };
  if (state === 'pressed') return { style: { background: palette.open[shade] }, text: look.color ? '' : '_' };
  if (isRevealed(cell)) {
    const style = { color: palette.numbers[cell], background: palette.open[shade], bold: cell > 0 };
    const zero = look.color && look.depth === 256 ? '' : '.';
    return { style, text: cell > 0 ? `${cell}` : zero };
  }
  const cover = { color: palette.ink, background: (state === 'won' ? palette.won : palette.hidden)[shade] };
  // Without colour, a question mark is the best guess.
  if (isPencilled) return { style: { ...cover, bold: true }, text: needsShapes(look) ? '~' : '?' };
  if (cell === HIDDEN) return hiddenFace(look, cover, size);
  if (cell === FLAG) return { style: state === 'won' ? cover : palette.flag, text: SYMBOLS.flag };
  return cell === MINE
    ? { style: palette.mine, text: SYMBOLS.mine }
    : { style: palette.marks.wrongFlag, text: SYMBOLS.wrong };
}

function markedFace(look: Look, face: Face, cell: Cell, mark: Mark): Face {
  if (isLetter(mark)) return { style: PALETTES[look.theme].marks.involved, text: mark };
  const style = PALETTES[look.theme].marks[mark];
  const hasShapes = needsShapes(look);
  if (isRevealed(cell) || mark === 'number')
    return hasShapes
      ? { style: { ...style, underline: true }, text: `${cell}`, brackets: ['(', ')'] }
      : { style, text: `${cell}` };
  const texts = {
    safe: SYMBOLS.safe,
    // A mine that is proved must not look like one that is shown after a loss.
    mine: hasShapes ? '!' : SYMBOLS.mine,
    guess: '?',
    wrongFlag: SYMBOLS.wrong,
    involved: cell === HIDDEN ? (hasShapes ? '○' : '') : face.text,
  };
  return { style, text: texts[mark] };
}

function fadedFace(look: Look, face: Face, cell: Cell): Face {
  const { faded } = PALETTES[look.theme];
  const background = isRevealed(cell) ? face.style.background : faded.background;
  return { ...face, style: look.color ? { color: faded.color, background } : { dim: true } };
}

function uncursoredFace(look: Look, tile: Tile, size: TileSize): Face {
  const { cell, mark, odds, state } = tile;
  const face = cellFace(look, tile, size);
  if (state) return face;
  if (mark) return markedFace(look, face, cell, mark);
  if (odds === undefined) return tile.isFaded ? fadedFace(look, face, cell) : face;
  if (odds === 0 || odds === 100) return markedFace(look, face, cell, odds === 0 ? 'safe' : 'mine');
  return { style: heatStyle(PALETTES[look.theme], odds / 100), text: oddsText(odds, size) };
}

/** The cursor never hides a mark's colour: on a marked tile it is a pair of brackets. */
function withCursor(look: Look, face: Face, { cell, mark, state }: Tile, size: TileSize): Face {
  const keepsColor = mark !== undefined || state === 'exploded';
  const style = keepsColor ? face.style : PALETTES[look.theme][isRevealed(cell) ? 'openCursor' : 'cursor'];
  return {
    ...face,
    text: face.text || (cell === 0 ? '.' : (face.fill ?? '')),
    fill: undefined,
    style: look.color ? style : { ...style, inverse: true },
    brackets: keepsColor || needsShapes(look) ? ['[', size === 'small' ? '‹' : ']'] : undefined,
  };
}

export function faceOf(look: Look, tile: Tile, size: TileSize): Face {
  const plain = uncursoredFace(look, tile, size);
  const face = tile.isCursor ? withCursor(look, plain, tile, size) : plain;
  // The fonts of 16-colour consoles lack the symbols too.
  const hasSymbols = look.charset === 'unicode' && look.depth === 256;
  return hasSymbols || face.text === '·' ? face : { ...face, text: [...face.text].map(asciiFor).join('') };
}
