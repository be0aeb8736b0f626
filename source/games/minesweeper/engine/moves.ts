/** The moves that the full game adds to the engine: flood fill, flags and chords. */
import { type Position, type Size, isInside, neighbours, sizeOf, withCell } from '../../../core/grid.js';
import {
  type Board,
  type Cell,
  FLAG,
  type Field,
  HIDDEN,
  countAdjacentMines,
  isRevealed,
  revealCell,
  withRevealed,
} from '../buscaminas.js';

export type Move = Position & { readonly kind: 'reveal' | 'flag' | 'chord' };

/**
 * Reveals safe cells and everything that their zeros open. A flag next to a zero is plainly wrong, so it
 * opens too, unless flags are spared. It keeps its own stack, and copies only the rows that it changes.
 */
function flood(field: Field, from: readonly Position[], sparesFlags: boolean): Field {
  const { width, height } = sizeOf(field.board);
  const board = [...field.board];
  const zeros: number[] = [];
  let opened = 0;
  const open = (row: number, column: number): void => {
    if (isRevealed(board[row][column]) || (sparesFlags && board[row][column] === FLAG)) return;
    if (board[row] === field.board[row]) board[row] = [...board[row]];
    const count = countAdjacentMines(field.mines, row, column);
    (board[row] as Cell[])[column] = count;
    opened++;
    if (count === 0) zeros.push(row * width + column);
  };
  for (const { row, column } of from) open(row, column);
  for (let index = zeros.pop(); index !== undefined; index = zeros.pop()) {
    const row = Math.floor(index / width);
    const column = index % width;
    for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) open(y, x);
    }
  }
  return opened === 0 ? field : withRevealed(field, board, opened);
}

function revealAll(field: Field, cells: readonly Position[], sparesFlags: boolean): Field {
  const mine = cells.find(({ row, column }) => field.mines[row][column]);
  return mine ? revealCell(field, mine) : flood(field, cells, sparesFlags);
}

/** The neighbours of a cell that show as `cell`. */
export function cellsAround(board: Board, at: Position, cell: Cell): Position[] {
  return neighbours(sizeOf(board), at).filter(({ row, column }) => board[row][column] === cell);
}

/** The hidden cells that a move opens directly: none for a flag, or for a chord without its flags. */
export function targetsOf({ board }: Field, { kind, row, column }: Move): Position[] {
  const cell = board[row][column];
  if (kind === 'reveal') return cell === HIDDEN ? [{ row, column }] : [];
  if (kind === 'flag' || !isRevealed(cell)) return [];
  const around = neighbours(sizeOf(board), { row, column });
  const flags = around.filter((at) => board[at.row][at.column] === FLAG).length;
  return flags === cell ? around.filter((at) => board[at.row][at.column] === HIDDEN) : [];
}

/** The one way a move is made, in play, undo, resume and replay. A move without effect returns `field`. */
export function applyMove(field: Field, move: Move): Field {
  return applyMoveBy(field, move, false);
}

export function applyMoveBy(field: Field, move: Move, sparesFlags: boolean): Field {
  if (field.status !== 'playing') return field;
  if (move.kind !== 'flag') return revealAll(field, targetsOf(field, move), sparesFlags);
  const cell = field.board[move.row][move.column];
  if (isRevealed(cell)) return field;
  return { ...field, board: withCell(field.board, move, cell === FLAG ? HIDDEN : FLAG) };
}

/** What a player means by a move: revealing a number chords it. */
export function intendedKind(board: Board, { kind, row, column }: Move): Move['kind'] {
  return kind === 'reveal' && isRevealed(board[row][column]) ? 'chord' : kind;
}

export type Refusal = 'revealed' | 'flagged' | 'notANumber' | 'chordFlags';

/** Why a move changes nothing. */
export function refusalOf(board: Board, move: Move): Refusal {
  const cell = board[move.row][move.column];
  if (!isRevealed(cell)) return move.kind === 'reveal' && cell === FLAG ? 'flagged' : 'notANumber';
  return move.kind === 'chord' && cellsAround(board, move, HIDDEN).length > 0 ? 'chordFlags' : 'revealed';
}

const PREFIXES = { reveal: '', flag: 'f ', chord: 'c ' };

export function parseMove(text: string): Move | undefined {
  const match = /^([fbc]?)[\s,]*([+-]?\d+)[\s,;]+([+-]?\d+)$/.exec(text.trim().toLowerCase());
  if (!match) return undefined;
  const kind = match[1] === '' ? 'reveal' : match[1] === 'c' ? 'chord' : 'flag';
  return { kind, row: Number(match[2]) - 1, column: Number(match[3]) - 1 };
}

export function makeMove({ kind, row, column }: Move): string {
  return `${PREFIXES[kind]}${row + 1} ${column + 1}`;
}

/** Nothing unless every line is a move on a board of this size. */
export function parseLog(lines: readonly string[], size: Size): Move[] | undefined {
  const moves = lines.flatMap((line) => parseMove(line) ?? []);
  return moves.length === lines.length && moves.every((move) => isInside(size, move)) ? moves : undefined;
}
