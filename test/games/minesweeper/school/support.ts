/** A pupil who plays by the solver. */
import { type Position, neighbours, sizeOf } from '../../../../source/core/grid.js';
import { FLAG, HIDDEN, flagsOn } from '../../../../source/games/minesweeper/buscaminas.js';
import { type Move, targetsOf } from '../../../../source/games/minesweeper/engine/moves.js';
import { findHint } from '../../../../source/games/minesweeper/explain/hint.js';
import type { Lesson } from '../../../../source/games/minesweeper/school/engine/lesson.js';
import {
  type LessonState,
  pendingCells,
  reduceLesson,
  startOf,
  startTask,
  taskOf,
  viewIn,
} from '../../../../source/games/minesweeper/school/reducer/lesson.js';

export const after = (state: LessonState, ...moves: Move[]) =>
  moves.reduce((now, move) => reduceLesson(now, { type: 'move', move, now: 0 }), state);

const open = (at: Position): Move => ({ kind: 'reveal', row: at.row, column: at.column });
const flag = (at: Position): Move => ({ kind: 'flag', row: at.row, column: at.column });

function nextMove(state: LessonState): Move {
  const { setting, field } = state;
  const { goal, mostClicks } = taskOf(state);
  const start = startOf(state);
  if (start) return open(start);
  if (goal === 'guess') return open(setting.guesses[0]);
  if (goal === 'clear') {
    const { safe, mines } = findHint(viewIn(state), flagsOn(field.board))!;
    return safe.length > 0 ? open(safe[0]) : flag(mines[0]);
  }
  const pending = pendingCells(state);
  const toFlip = pending.find(
    ({ row, column }) => field.board[row][column] === (field.mines[row][column] ? HIDDEN : FLAG),
  );
  if (toFlip) return flag(toFlip);
  const chord = { ...setting.lit[0], kind: 'chord' } as const;
  if ((goal === 'chord' || mostClicks) && setting.lit.length > 0 && targetsOf(field, chord).length > 0)
    return chord;
  const isEmpty = (at: Position) =>
    neighbours(sizeOf(field.board), at).every(({ row, column }) => !field.mines[row][column]);
  return open(pending.find(isEmpty) ?? pending[0]);
}

/** The moves that finish one task of a lesson. */
export function solutionOf(lesson: Lesson, index: number): Move[] {
  const moves: Move[] = [];
  for (let state = startTask(lesson, index); !state.isTaskDone; state = after(state, moves.at(-1)!)) {
    if (moves.push(nextMove(state)) > 99) throw new Error(`${lesson.name} ${index + 1} never ends`);
  }
  return moves;
}
