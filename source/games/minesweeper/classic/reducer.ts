/** The classic game: a row, then a column, and that one cell is revealed. */
import { type Position, type Size, isInside, sizeOf } from '../../../core/grid.js';
import { createRandom } from '../../../core/random.js';
import { parseInteger } from '../../../core/text.js';
import { type Field, HIDDEN, type Mines, createField, placeMines, revealCell } from '../buscaminas.js';
import { ALTO_TABLERO, ANCHO_TABLERO, NUM_MINAS, classicMineCount } from '../constants.js';

export type ClassicState = {
  readonly field: Field;
  readonly moves: readonly Position[];
  /** The row that was typed, from 1, while the column is being asked for. */
  readonly row?: number;
  /** What was wrong with the last answer. */
  readonly refusal?: 'notInteger' | 'outside' | 'revealed';
};

export type ClassicAction = { readonly type: 'answer'; readonly text: string };

export function isClassicSize({ width, height }: Size): boolean {
  return width === ANCHO_TABLERO && height === ALTO_TABLERO;
}

export function dealClassic(size: Size, seed: string): Mines {
  const mineCount = isClassicSize(size) ? NUM_MINAS : classicMineCount(size.width, size.height);
  return placeMines({ ...size, mineCount }, createRandom(seed));
}

export function startClassic(mines: Mines): ClassicState {
  return { field: createField(mines), moves: [] };
}

export function reduceClassic(state: ClassicState, { text }: ClassicAction): ClassicState {
  const { field, moves, row } = state;
  if (field.status !== 'playing') return state;
  const number = parseInteger(text);
  if (number === undefined) return { ...state, refusal: 'notInteger' };
  if (row === undefined) return { field, moves, row: number };
  const at = { row: row - 1, column: number - 1 };
  if (!isInside(sizeOf(field.board), at)) return { field, moves, refusal: 'outside' };
  if (field.board[at.row][at.column] !== HIDDEN) return { field, moves, refusal: 'revealed' };
  return { field: revealCell(field, at), moves: [...moves, at] };
}
