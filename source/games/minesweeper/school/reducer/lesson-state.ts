/** A lesson in play. */
import { type Position, middleOf, neighbours, samePosition, sizeOf } from '../../../../core/grid.js';
import { FLAG, type Field, countMines, isRevealed } from '../../buscaminas.js';
import type { Refusal } from '../../engine/moves.js';
import type { Analysis } from '../../solver/solve.js';
import { type View, viewOf } from '../../solver/view.js';
import { type Lesson, type Setting, type Task, parsePicture } from '../engine/lesson.js';
import type { Explaining } from './reason.js';

export type Remark =
  Refusal | 'outside' | 'startHere' | 'useChord' | 'chordHere' | 'tooManyClicks' | 'mustGuess';

/** A move that was not made, since nothing proves it. `mark` is what the player took the cell for. */
export type Slip = {
  readonly cell: Position;
  readonly mark: 'safe' | 'mine';
  readonly isUndecided: boolean;
};

export type LessonState = {
  readonly lesson: Lesson;
  /** Of the task on the board. */
  readonly index: number;
  readonly setting: Setting;
  readonly field: Field;
  readonly cursor: Position;
  /** In this task, and `slips` in the whole lesson. */
  readonly clicks: number;
  readonly slips: number;
  readonly isTaskDone: boolean;
  /** What came of the last move or hint. */
  readonly remark?: Remark;
  readonly slip?: Slip;
  readonly reason?: Explaining;
  /** The risk of every cell, once a guess has been tried or hinted at; and the cell that was tried. */
  readonly odds?: Analysis;
  readonly guess?: Position;
};

/** Near the lit numbers, on an open cell where it hides no mark and suggests no move. */
function firstCursor({ field: { board }, lit }: Setting): Position {
  const near = lit.at(0) ?? middleOf(sizeOf(board));
  const isFree = (at: Position): boolean =>
    isRevealed(board[at.row][at.column]) && !lit.some((each) => samePosition(each, at));
  return [near, ...neighbours(sizeOf(board), near)].find(isFree) ?? near;
}

export function startTask(lesson: Lesson, index: number, slips = 0): LessonState {
  const setting = parsePicture(lesson.tasks[index].picture);
  const { field } = setting;
  return { lesson, index, setting, field, cursor: firstCursor(setting), clicks: 0, slips, isTaskDone: false };
}

export function taskOf({ lesson, index }: LessonState): Task {
  return lesson.tasks[index];
}

export function isLessonDone({ lesson, index, isTaskDone }: LessonState): boolean {
  return isTaskDone && index === lesson.tasks.length - 1;
}

export function viewIn({ field }: LessonState): View {
  return viewOf(field.board, countMines(field.mines));
}

/** The cell that is promised to be safe, for as long as nothing is open. */
export function startOf({ field, setting }: LessonState): Position | undefined {
  return field.board.some((row) => row.some(isRevealed)) ? undefined : setting.safe[0];
}

/** The lettered cells that are still to be played. */
export function pendingCells({ field: { board }, setting }: LessonState): Position[] {
  return [
    ...setting.mines.filter(({ row, column }) => board[row][column] !== FLAG),
    ...setting.safe.filter(({ row, column }) => !isRevealed(board[row][column])),
  ];
}
