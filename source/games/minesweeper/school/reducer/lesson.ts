/** The rules of a lesson: a move that can be proved is made, and any other is explained instead. */
import {
  type Position,
  isInside,
  middleOf,
  neighbours,
  samePosition,
  sizeOf,
} from '../../../../core/grid.js';
import { moveCursor } from '../../board/cursor.js';
import { FLAG, type Field, HIDDEN, countMines, flagsOn, isRevealed } from '../../buscaminas.js';
import {
  type Move,
  type Refusal,
  applyMove,
  intendedKind,
  refusalOf,
  targetsOf,
} from '../../engine/moves.js';
import { findHint } from '../../explain/hint.js';
import { explainCell } from '../../explain/patterns/explain-cell.js';
import type { CellAnswer } from '../../explain/patterns/step.js';
import { type Analysis, analyse } from '../../solver/solve.js';
import { type View, viewOf } from '../../solver/view.js';
import { type Lesson, type Setting, type Task, parsePicture } from '../engine/lesson.js';
import {
  type Explaining,
  type SchoolAction,
  answerPages,
  hasMore,
  reasonOf,
  stepPages,
  turned,
} from './actions.js';

// A lesson in play.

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
function firstCursor({ field: { board }, lit }: Setting, { isUnaided }: Task): Position {
  const near = (isUnaided ? undefined : lit.at(0)) ?? middleOf(sizeOf(board));
  const isFree = (at: Position): boolean =>
    isRevealed(board[at.row][at.column]) && !lit.some((each) => samePosition(each, at));
  return [near, ...neighbours(sizeOf(board), near)].find(isFree) ?? near;
}

export function startTask(lesson: Lesson, index: number, slips = 0): LessonState {
  const setting = parsePicture(lesson.tasks[index].picture);
  const cursor = firstCursor(setting, lesson.tasks[index]);
  return { lesson, index, setting, field: setting.field, cursor, clicks: 0, slips, isTaskDone: false };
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

function answerAt(state: LessonState, cell: Position): CellAnswer {
  return explainCell(viewIn(state), flagsOn(state.field.board), cell);
}

function withOdds(state: LessonState): LessonState {
  const analysis = analyse(viewIn(state));
  return { ...state, odds: analysis.ok ? analysis.value : undefined };
}

/** The state that explains a move which nothing proves; nothing for any other. Taking a flag off needs no proof. */
function slipped(state: LessonState, move: Move): LessonState | undefined {
  const isFlagging = move.kind === 'flag' && state.field.board[move.row][move.column] === HIDDEN;
  const mark = isFlagging ? 'mine' : 'safe';
  const cells = isFlagging ? [{ row: move.row, column: move.column }] : targetsOf(state.field, move);
  const answer = cells.map((cell) => answerAt(state, cell)).find(({ kind }) => kind !== mark);
  if (!answer) return undefined;
  const slip = { cell: answer.cell, mark, isUndecided: answer.kind === 'undecided' } as const;
  return { ...state, slip, reason: reasonOf(answerPages(answer)), slips: state.slips + 1 };
}

/** A guess is judged by its risk, and is not opened: luck would say nothing of the choice. */
function guessed(state: LessonState, move: Move): LessonState {
  if (move.kind === 'flag') return { ...state, remark: 'mustGuess' };
  const isTaskDone = state.setting.guesses.some((cell) => samePosition(cell, move));
  return { ...withOdds(state), guess: state.cursor, isTaskDone, slips: state.slips + (isTaskDone ? 0 : 1) };
}

function made(before: LessonState, move: Move): LessonState {
  const { goal, mostClicks = Infinity } = taskOf(before);
  const state = { ...before, field: applyMove(before.field, move), clicks: before.clicks + 1 };
  const isTaskDone = state.field.status === 'won' || (goal !== 'clear' && pendingCells(state).length === 0);
  if (isTaskDone || state.clicks < mostClicks) return { ...state, isTaskDone };
  return {
    ...startTask(state.lesson, state.index, state.slips + 1),
    cursor: state.cursor,
    remark: 'tooManyClicks',
  };
}

function played(before: LessonState, asked: Move): LessonState {
  const { field } = before;
  if (!isInside(sizeOf(field.board), asked)) return { ...before, remark: 'outside' };
  const cursor = { row: asked.row, column: asked.column };
  const move = { ...asked, kind: intendedKind(field.board, asked) };
  const state = { ...before, cursor };
  const { goal } = taskOf(state);
  const start = startOf(state);
  if (start)
    return move.kind === 'reveal' && samePosition(start, move)
      ? made(state, move)
      : { ...state, remark: 'startHere' };
  if (applyMove(field, move) === field) return { ...state, remark: refusalOf(field.board, move) };
  if (goal === 'guess') return guessed(state, move);
  const avoidsChord = goal === 'chord' && move.kind === 'reveal';
  return slipped(state, move) ?? (avoidsChord ? { ...state, remark: 'useChord' } : made(state, move));
}

function linksOf(answer: CellAnswer): number {
  return 'step' in answer ? answer.step.links.length : 0;
}

/** The cells round the lit number that lack their flag or have a wrong one. Its chord fails until there are none. */
function misflagged({ field: { board, mines }, setting }: LessonState): Position[] {
  return neighbours(sizeOf(board), setting.lit[0]).filter(
    ({ row, column }) => (board[row][column] === FLAG) !== mines[row][column],
  );
}

/** It explains, and never plays. Where no number is lit, it first says only where to look. */
function hinted(state: LessonState): LessonState {
  const { goal, isUnaided } = taskOf(state);
  if (startOf(state)) return { ...state, remark: 'startHere' };
  if (goal === 'guess') return withOdds(state);
  const cells = goal === 'chord' ? misflagged(state) : pendingCells(state);
  if (goal === 'chord' && cells.length === 0)
    return { ...state, cursor: state.setting.lit[0], remark: 'chordHere' };
  const isSearch = goal === 'clear' || (isUnaided && state.clicks === 0);
  const answers = isSearch ? [] : cells.map((cell) => answerAt(state, cell));
  const [easiest] = answers.sort((one, other) => linksOf(one) - linksOf(other));
  if (easiest) return { ...state, reason: reasonOf(answerPages(easiest)) };
  const hint = findHint(viewIn(state), flagsOn(state.field.board), state.cursor);
  if (!hint || hint.kind === 'guess') return state;
  return { ...state, reason: reasonOf([{ kind: 'where', hint }, ...stepPages(hint)]) };
}

function cleared(state: LessonState): LessonState {
  return { ...state, remark: undefined, slip: undefined, reason: undefined, guess: undefined };
}

export function reduceLesson(state: LessonState, action: SchoolAction): LessonState {
  const { reason, isTaskDone } = state;
  if (action.type === 'next')
    return isTaskDone && !isLessonDone(state) ? startTask(state.lesson, state.index + 1, state.slips) : state;
  if (isTaskDone || action.type === 'tick') return state;
  if (action.type === 'step') {
    // The reason for a guess points at no move, so the task comes back as the player looks for one.
    const moved = state.slip?.isUndecided ? cleared(state) : state;
    return { ...moved, cursor: moveCursor(state.field.board, state.cursor, action.direction) };
  }
  if (action.type === 'point') return { ...state, cursor: action.at };
  if (action.type === 'move') return played(cleared(state), action.move);
  const turns = action.type === 'more' || (hasMore(reason) && !state.slip);
  return reason && turns ? { ...state, reason: turned(reason) } : hinted(cleared(state));
}
