/** The rules of a drill: mark all that its pattern forces. The first mark that nothing proves ends it. */
import {
  type Position,
  distance,
  isInside,
  makeGrid,
  middleOf,
  samePosition,
  withCell,
} from '../../../../core/grid.js';
import { type Stopwatch, elapsed } from '../../../../core/stopwatch.js';
import { type Direction, moveCursor } from '../../board/cursor.js';
import { type Board, FLAG, HIDDEN, isRevealed } from '../../buscaminas.js';
import type { Move } from '../../engine/moves.js';
import type { CellAnswer, Step } from '../../explain/patterns/step.js';
import { boardOf } from '../../solver/view.js';
import { type Drill, checkMark } from '../drills/drill.js';
import type { DrillResult } from '../engine/mastery.js';
import { type Explaining, type SchoolAction, answerPages, reasonOf, stepPages, turned } from './actions.js';
import type { Slip } from './lesson.js';

type DrillRemark = 'outside' | 'revealed' | 'marked' | 'markCells' | 'right' | 'alsoRight';

export type DrillState = {
  readonly drill: Drill;
  /** What is being marked: the drill's own step, or another of its pattern that the player began with. */
  readonly step: Step;
  /** The position, with the mines that the player has marked. */
  readonly board: Board;
  /** The cells marked as safe. They stay hidden, so that each mark rests on the same position. */
  readonly safe: readonly Position[];
  readonly cursor: Position;
  /** It stops at the first mark: that is the time it took to see the pattern. */
  readonly stopwatch: Stopwatch;
  readonly hasMarked: boolean;
  readonly isHelped: boolean;
  /** Nothing while it goes on. */
  readonly result?: DrillResult;
  readonly remark?: DrillRemark;
  readonly slip?: Slip;
  readonly reason?: Explaining;
};

function includes(cells: readonly Position[], at: Position): boolean {
  return cells.some((cell) => samePosition(cell, at));
}

/** On the cell that is asked about, if one is. Otherwise on the open cell nearest the middle, where it suggests no answer. */
function firstCursor({ window, isCrowded, focus }: Drill, board: Board): Position {
  if (isCrowded) return focus;
  const inBoard = ({ row, column }: Position): Position => ({
    row: window.top + row,
    column: window.left + column,
  });
  const middle = inBoard(middleOf(window));
  const open = makeGrid(window, (row, column) => inBoard({ row, column }))
    .flat()
    .filter(({ row, column }) => isRevealed(board[row][column]));
  return open.toSorted((one, other) => distance(one, middle) - distance(other, middle)).at(0) ?? middle;
}

export function startDrill(drill: Drill): DrillState {
  const { view, flags, step } = drill;
  const board = boardOf(view, flags);
  return {
    drill,
    step,
    board,
    safe: [],
    cursor: firstCursor(drill, board),
    stopwatch: { banked: 0 },
    hasMarked: false,
    isHelped: false,
  };
}

export function withClock(state: DrillState, runs: boolean, now: number): DrillState {
  const banked = elapsed(state.stopwatch, now);
  return {
    ...state,
    stopwatch: runs && !state.hasMarked && !state.result ? { banked, since: now } : { banked },
  };
}

/** The mine counter can decide dozens of cells, and this many show that the player has seen why. */
const MOST_ASKED = 6;

export function cellsAsked({ safe, mines }: Step): number {
  return Math.min(safe.length + mines.length, MOST_ASKED);
}

export function cellsLeft({ step, board, safe }: DrillState): number {
  const flagged = step.mines.filter(({ row, column }) => board[row][column] === FLAG);
  return cellsAsked(step) - flagged.length - step.safe.filter((cell) => includes(safe, cell)).length;
}

function isShown({ window }: Drill, { row, column }: Position): boolean {
  return isInside(window, { row: row - window.top, column: column - window.left });
}

/** On a side of the part shown where the board goes on, so that some of its neighbours are out of view. */
export function isOnCut(
  { view, window: { top, left, width, height } }: Drill,
  { row, column }: Position,
): boolean {
  const isCut = (at: number, first: number, length: number, side: number): boolean =>
    (at === first && at > 0) || (at === first + length - 1 && at < side - 1);
  return isCut(row, top, height, view.height) || isCut(column, left, width, view.width);
}

function forces({ safe, mines }: Step, at: Position): boolean {
  return includes([...safe, ...mines], at);
}

function ended(state: DrillState, result: DrillResult, first: Explaining['pages'] = []): DrillState {
  return { ...state, result, reason: reasonOf([...first, ...stepPages(state.step)]) };
}

/** A second case of the pattern is as good an answer as the first, if all of it can be seen. */
function stepFor(state: DrillState, answer: CellAnswer): Step {
  const { step, drill } = state;
  const isBegun = cellsLeft(state) < cellsAsked(step);
  if (isBegun || drill.isCrowded || forces(step, answer.cell) || !('step' in answer)) return step;
  const other = answer.step;
  const isInView = [...other.numbers, ...other.cells, ...other.safe, ...other.mines].every((cell) =>
    isShown(drill, cell),
  );
  return other.pattern === drill.pattern && isInView ? other : step;
}

function marked(before: DrillState, { kind, row, column }: Move, now: number): DrillState {
  const cell = { row, column };
  if (!isShown(before.drill, cell)) return { ...before, remark: 'outside' };
  const pointed = { ...before, cursor: cell };
  const shown = before.board[row][column];
  if (kind === 'chord') return { ...pointed, remark: 'markCells' };
  if (shown === FLAG || includes(before.safe, cell)) return { ...pointed, remark: 'marked' };
  if (shown !== HIDDEN) return { ...pointed, remark: 'revealed' };

  const state = { ...withClock(pointed, false, now), hasMarked: true };
  const mark = kind === 'flag' ? 'mine' : 'safe';
  const { result, answer } = checkMark(state.drill, cell, mark);
  if (result !== 'right') {
    const slip = { cell, mark, isUndecided: result === 'lucky' } as const;
    return ended({ ...state, slip }, result, forces(state.step, cell) ? [] : answerPages(answer).slice(0, 1));
  }
  const next: DrillState = {
    ...state,
    step: stepFor(state, answer),
    board: mark === 'mine' ? withCell(state.board, cell, FLAG) : state.board,
    safe: mark === 'safe' ? [...state.safe, cell] : state.safe,
  };
  if (cellsLeft(next) <= 0) return ended(next, state.isHelped ? 'helped' : 'right');
  return { ...next, remark: forces(next.step, cell) ? 'right' : 'alsoRight' };
}

/** The cursor keeps to the part of the board that is shown. */
function stepped({ drill, board, cursor }: DrillState, direction: Direction): Position {
  const { top, left, width, height } = drill.window;
  const part = board.slice(top, top + height).map((row) => row.slice(left, left + width));
  const { row, column } = moveCursor(
    part,
    { row: cursor.row - top, column: cursor.column - left },
    direction,
  );
  return { row: row + top, column: column + left };
}

export function reduceDrill(state: DrillState, action: SchoolAction): DrillState {
  if (state.result)
    return state.reason && (action.type === 'more' || action.type === 'hint')
      ? { ...state, reason: turned(state.reason) }
      : state;
  if (action.type === 'step') return { ...state, cursor: stepped(state, action.direction) };
  if (action.type === 'point')
    return isShown(state.drill, action.at) ? { ...state, cursor: action.at } : state;
  const quiet = { ...state, remark: undefined };
  if (action.type === 'move') return marked(quiet, action.move, action.now);
  if (action.type !== 'hint') return state;
  return state.isHelped ? ended(withClock(quiet, false, action.now), 'shown') : { ...quiet, isHelped: true };
}
