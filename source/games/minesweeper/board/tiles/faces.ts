/** What a tile shows for each meaning. Where colour cannot be trusted, every meaning has a shape of its own. */
import { asciiFor } from '../../../../core/charset.js';
import { clamp } from '../../../../core/lists.js';
import { type Look, type Style, needsShapes } from '../../../../ui/text/look.js';
import { type Cell, FLAG, HIDDEN, MINE, isRevealed } from '../../buscaminas.js';
import type { Mark } from '../../explain/views/marks.js';
import { PALETTES, heatStyle } from './palette.js';
import type { TileSize } from './sizes.js';

/** Everything that decides how one tile looks. */
export type Tile = {
  readonly cell: Cell;
  readonly mark?: Mark;
  /** A whole percentage, for a hidden cell. */
  readonly odds?: number;
  readonly state?: 'exploded' | 'won' | 'pressed';
  readonly isCursor?: boolean;
  readonly isFaded?: boolean;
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

function hiddenFace(look: Look, style: Style, size: TileSize): Face {
  // With 16 colours there is no second shade to tell small tiles apart.
  if (look.color) return { style, text: size === 'small' && look.depth === 16 ? '·' : '' };
  if (look.charset !== 'unicode')
    return { style: { dim: true }, text: HIDDEN, fill: size === 'small' ? ' ' : HIDDEN };
  return { style: { dim: true }, ...(size === 'small' ? { text: '■' } : { text: '', fill: '░' }) };
}

function cellFace(look: Look, { cell, state, shade = 0 }: Tile, size: TileSize): Face {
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
  const cover = { color: palette.flag, background: (state === 'won' ? palette.won : palette.hidden)[shade] };
  if (cell === HIDDEN) return hiddenFace(look, cover, size);
  if (cell === FLAG) return { style: cover, text: SYMBOLS.flag };
  return cell === MINE
    ? { style: palette.mine, text: SYMBOLS.mine }
    : { style: palette.marks.wrongFlag, text: SYMBOLS.wrong };
}

function markedFace(look: Look, face: Face, cell: Cell, mark: Mark): Face {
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
function withCursor(look: Look, face: Face, { mark, state }: Tile, size: TileSize): Face {
  const keepsColor = mark !== undefined || state === 'exploded';
  const style = keepsColor ? face.style : PALETTES[look.theme].cursor;
  return {
    ...face,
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
