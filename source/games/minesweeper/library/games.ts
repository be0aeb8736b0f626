/** Playing a board. A game is never changed: each move gives a new one. */
import { sizeOf } from '../../../core/grid.js';
import { sum } from '../../../core/lists.js';
import { fail, ok } from '../../../core/result.js';
import { type Field, countMines, createField, isRevealed, visibleBoard } from '../buscaminas.js';
import { applyMove } from '../engine/moves.js';
import { checkCell, checkGame, checkLayout, unless } from './checks.js';
import type { Game, Layout, Move, Result } from './types.js';

const KINDS = ['reveal', 'flag', 'chord'];

function gameOf(layout: Layout, field: Field): Game {
  const game = {
    layout,
    board: visibleBoard(field),
    mineCount: countMines(layout.mines),
    status: field.status,
  };
  return field.exploded
    ? { ...game, exploded: { row: field.exploded.row, column: field.exploded.column } }
    : game;
}

/** A game with every cell hidden. */
export function startGame(layout: Layout): Result<Game> {
  const problem = checkLayout(layout);
  return problem ? fail(problem) : ok(gameOf(layout, createField(layout.mines)));
}

/** A move that changes nothing, as any does once the game is over, gives the same game back. */
export function play(game: Game, move: Move): Result<Game> {
  const problem =
    checkGame(game) ??
    checkCell(sizeOf(game.board), move) ??
    unless(KINDS.includes(move.kind), `A move's kind is one of ${KINDS.join(', ')}.`);
  if (problem) return fail(problem);
  const { layout, board, status } = game;
  const safeLeft = sum(
    board.map(
      (cells, row) => cells.filter((cell, column) => !isRevealed(cell) && !layout.mines[row][column]).length,
    ),
  );
  const before = { mines: layout.mines, board, safeLeft, status };
  const after = applyMove(before, move);
  return ok(after === before ? game : gameOf(layout, after));
}
