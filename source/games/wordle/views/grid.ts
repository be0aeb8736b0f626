/** The six rows of tiles. */
import { clamp, range } from '../../../core/lists.js';
import { fold } from '../../../core/text.js';
import { MARGIN } from '../../../ui/text/layout.js';
import type { Look } from '../../../ui/text/look.js';
import type { Space } from '../../../world/terminal.js';
import { MAX_TRIES, WORD_LENGTH, lengthOf, rowsOf } from '../engine/rules.js';
import { type WordleState, matchOf, outcomeOf } from '../reducer.js';
import { KEY_ROWS, KEY_SIZES, keyboardWidth } from './keyboard.js';
import { type Face, SMALLEST, TILE_SIZES, type TileSize, glyph, inRow, tileLines } from './tiles.js';

/** A win sweeps the grid from corner to corner, and a loss from top to bottom. By this frame it is over. */
export const LAST_FRAME = MAX_TRIES + WORD_LENGTH;

export function gridWidth({ columns, gap }: TileSize, length = WORD_LENGTH): number {
  return length * (columns + gap) - gap;
}

export function gridLines(look: Look, state: WordleState, size: TileSize, frame = LAST_FRAME): string[] {
  const rows = rowsOf(matchOf(state));
  const outcome = outcomeOf(state);
  const draft = [...fold(state.draft)];
  const length = lengthOf(state.puzzle);

  function faceAt(turn: number, place: number): Face {
    if (outcome === 'won' && [0, 1].includes(frame - turn - Math.floor((place * WORD_LENGTH) / length)))
      return 'glow';
    if (outcome === 'lost' && turn === frame >> 1 && frame < LAST_FRAME) return 'alarm';
    if (turn < rows.length) return rows[turn].marks[place];
    if (turn > rows.length || outcome) return 'empty';
    if (place >= draft.length) return 'current';
    return state.refusal ? 'alarm' : 'typed';
  }

  return range(MAX_TRIES).flatMap((turn) => {
    const isCurrent = turn === rows.length && !outcome;
    const letters = isCurrent ? [...draft, '_'] : [...(rows.at(turn)?.guess ?? '')];
    const tiles = range(length).map((place) =>
      tileLines(look, size, faceAt(turn, place), glyph(look, letters.at(place) ?? ' ')),
    );
    return inRow(tiles, size.gap);
  });
}

// How large the tiles and the keys are in a window.

export const LEAST: Space = { columns: 40, rows: 12 };

const LEAST_GAP = 3;
/** Under the grid, for a clue and the smallest keys. */
const STACKED_ROWS = KEY_ROWS + 2;
/** For a clue, the largest keys and the legend. */
const UPRIGHT_PANEL_ROWS = 20;
/** Large tiles go with keys that stand apart. */
const [WIDE_PANEL, NARROW_PANEL] = [KEY_SIZES[1], KEY_SIZES[3]].map(keyboardWidth);

export type Arrangement = {
  readonly tile: TileSize;
  /** Beside the grid, for the clue and the keyboard and then for the result. Missing in a narrow window. */
  readonly panel?: Space;
  /** The panel is under the grid, since a long word or an upright window leaves no room beside it. */
  readonly isStacked?: boolean;
  readonly gap: number;
  /** Below both, for the sentences. */
  readonly text: Space;
};

export function arrangementFor(look: Look, body: Space, length = WORD_LENGTH): Arrangement {
  const columns = body.columns - 2 * MARGIN;
  const text = { columns, rows: columns < 100 ? 3 : 2 };
  const rows = body.rows - text.rows;
  const beside = (size: TileSize): number => columns - gridWidth(size, length) - LEAST_GAP;
  const tile = TILE_SIZES.find(
    (size) =>
      MAX_TRIES * size.lines.length <= rows &&
      beside(size) >= (size.columns > SMALLEST.columns ? WIDE_PANEL : NARROW_PANEL) &&
      (!size.font || look.charset === 'unicode'),
  );
  const stacked = TILE_SIZES.find(
    (size) =>
      !size.font &&
      gridWidth(size, length) <= columns &&
      MAX_TRIES * size.lines.length + STACKED_ROWS <= rows,
  );
  // An upright tablet has room under the grid for keys that suit a finger, and none beside it.
  const isUpright = 2 * rows > columns && columns >= keyboardWidth(KEY_SIZES[0]);
  if (stacked && (tile ? isUpright && !tile.font : length > WORD_LENGTH)) {
    const panel = {
      columns,
      rows: Math.min(rows - MAX_TRIES * stacked.lines.length, tile ? UPRIGHT_PANEL_ROWS : rows),
    };
    return { tile: stacked, panel, isStacked: true, gap: 0, text };
  }
  const tightest = gridWidth(SMALLEST, length) <= columns ? SMALLEST : { ...SMALLEST, gap: 0 };
  if (!tile) return { tile: tightest, gap: 0, text: { columns, rows: body.rows - MAX_TRIES } };
  const widest = KEY_SIZES.map(keyboardWidth).find((width) => width <= beside(tile)) ?? NARROW_PANEL;
  const width = tile.columns > 5 ? widest : Math.min(widest, WIDE_PANEL);
  const gap = clamp((columns - gridWidth(tile, length) - width) >> 1, LEAST_GAP, 10);
  const panel = { columns: width, rows: clamp(rows, 0, Math.max(18, MAX_TRIES * tile.lines.length)) };
  return { tile, panel, gap, text };
}

/** The largest keys that fit; nothing if none does. */
export function keySizeIn({ columns, rows }: Space): TileSize | undefined {
  return KEY_SIZES.find((size) => keyboardWidth(size) <= columns && KEY_ROWS * size.lines.length <= rows);
}
