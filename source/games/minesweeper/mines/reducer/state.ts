/** A match of the full game, with all that either front end shows of it. */
import { type Position, makeGrid, middleOf, sizeOf, withCell } from '../../../../core/grid.js';
import { type Stopwatch, elapsed } from '../../../../core/stopwatch.js';
import {
  type Board,
  type Cell,
  FLAG,
  type Field,
  HIDDEN,
  type Layout,
  countSafe,
  createField,
  isRevealed,
  shapeOf,
} from '../../buscaminas.js';
import type { Deal } from '../../constants.js';
import type { DealRequest } from '../../dealing/deal.js';
import { type Clicks, NO_CLICKS } from '../../engine/buttons.js';
import type { Refusal } from '../../engine/moves.js';
import type { Par } from '../../engine/par/par.js';
import type { TimedMove } from '../../engine/recording.js';
import type { Hint } from '../../explain/hint.js';
import type { CellAnswer } from '../../explain/patterns/step.js';
import type { AnySafe, CoachRequest } from '../../explain/requests.js';
import type { Verdict } from '../../explain/verdict.js';
import type { Puzzle } from '../../formats/stored.js';
import type { Analysis } from '../../solver/solve.js';
import type { Rival } from './race.js';

// The moves of a match, newest first. Adding one or taking one back costs the same however many there are.

type Log = {
  readonly length: number;
  readonly last?: {
    readonly move: TimedMove;
    /** The indexes of the cells that it opened, as `~index` for one that had a flag. */
    readonly opened: readonly number[];
    readonly earlier: Log;
  };
};

const EMPTY_LOG: Log = { length: 0 };

const NONE: readonly number[] = [];

/** A move copies only the rows that it changes, so the others need no look. */
function openedBetween(before: Board, after: Board): number[] {
  const opened: number[] = [];
  after.forEach((cells, row) => {
    if (cells === before[row]) return;
    cells.forEach((cell, column) => {
      const index = row * cells.length + column;
      if (isRevealed(cell) && cell !== before[row][column])
        opened.push(before[row][column] === FLAG ? ~index : index);
    });
  });
  return opened;
}

export function withMove(earlier: Log, move: TimedMove, before: Field, after: Field): Log {
  const opened = move.kind === 'flag' ? NONE : openedBetween(before.board, after.board);
  return { length: earlier.length + 1, last: { move, opened, earlier } };
}

/** The field as it was before a move, from the one that it left. */
export function fieldBefore(
  { mines, board, safeLeft }: Field,
  { move, opened }: NonNullable<Log['last']>,
): Field {
  if (move.kind === 'flag') {
    const cell = board[move.row][move.column] === FLAG ? HIDDEN : FLAG;
    return { mines, board: withCell<Cell>(board, move, cell), safeLeft, status: 'playing' };
  }
  const { width } = sizeOf(board);
  const rows = [...board];
  for (const code of opened) {
    const index = code < 0 ? ~code : code;
    const row = Math.floor(index / width);
    if (rows[row] === board[row]) rows[row] = [...board[row]];
    (rows[row] as Cell[])[index % width] = code < 0 ? FLAG : HIDDEN;
  }
  return { mines, board: rows, safeLeft: safeLeft + opened.length, status: 'playing' };
}

/** Oldest first, without the first `skipped`. */
export function movesIn(log: Log, skipped = 0): TimedMove[] {
  const moves: TimedMove[] = [];
  for (let rest = log; rest.last && rest.length > skipped; rest = rest.last.earlier)
    moves.push(rest.last.move);
  return moves.reverse();
}

/** How many first moves two logs of one match have in common. */
export function sharedLength(one: Log, other: Log): number {
  let [longer, shorter] = [one, other];
  while (longer !== shorter) {
    if (longer.length < shorter.length) [longer, shorter] = [shorter, longer];
    if (!longer.last) return 0;
    longer = longer.last.earlier;
  }
  return longer.length;
}

export type Teaching = {
  /** A hint goes from asked, to where to look, to why, link by link; the next request plays it. */
  readonly hint?:
    | { readonly step: 'asked'; readonly isAskedAgain?: boolean }
    | { readonly step: 'where'; readonly hint: Hint }
    | { readonly step: 'why'; readonly hint: Hint; readonly link: number };
  /** It takes the place of a hint, and has no `answer` until the coach gives one. */
  readonly question?:
    | { readonly about: 'cell'; readonly at: Position; readonly answer?: CellAnswer; readonly link: number }
    | { readonly about: 'anySafe'; readonly answer?: AnySafe };
  /** The overlay is on. Its last figures stay up while the next are worked out. */
  readonly odds?: { readonly analysis?: Analysis; readonly isCurrent: boolean };
  /** On the move that lost the game. */
  readonly verdict?: Verdict;
  readonly request?: CoachRequest;
};

export type Remark =
  | Refusal
  | 'badMove'
  | 'notHidden'
  | 'outside'
  | 'nothingToUndo'
  | 'undone'
  | 'lossUndone'
  | 'cannotDeal'
  | 'assistsOff'
  | 'startHere'
  | 'firstIsSafe'
  | 'startIsSafe';

export type MinesState = Teaching & {
  readonly puzzle: Puzzle;
  readonly field: Field;
  readonly moves: Log;
  /** Every attempt at a move, useful or not. */
  readonly clicks: Clicks;
  readonly hints: number;
  readonly undos: number;
  readonly stopwatch: Stopwatch;
  readonly isPaused: boolean;
  readonly cursor: Position;
  /** The player's notes on hidden cells. They are no moves, and neither a chord nor the coach knows of them. */
  readonly pencilled: readonly Position[];
  /** Asked for once the game is over. `null` for a board that is too large. */
  readonly par?: Pick<Par, 'zini' | 'par'> | null;
  readonly remark?: Remark;
  /** The first reveal waits for its board. */
  readonly dealing?: DealRequest;
  readonly rival?: Rival;
  /** It was begun before moves had times, so it keeps none. */
  readonly isUntimed?: boolean;
  /** The player has turned off hints, odds and undo. */
  readonly isUnaided?: boolean;
  /** A first reveal anywhere but on the marked cell only points to it. */
  readonly isStartFixed?: boolean;
};

/** Before the deal it is a field with no mines, on which only flags can be put. */
export function firstField({ shape, layout }: Puzzle): Field {
  return createField(layout?.mines ?? makeGrid(shape, () => false));
}

export function startMines(puzzle: Puzzle): MinesState {
  const { shape, layout } = puzzle;
  const cursor = layout?.start ?? middleOf(shape);
  return {
    puzzle,
    field: firstField(puzzle),
    moves: EMPTY_LOG,
    clicks: NO_CLICKS,
    hints: 0,
    undos: 0,
    stopwatch: { banked: 0 },
    isPaused: false,
    cursor,
    pencilled: [],
  };
}

export function givenPuzzle(layout: Layout, deal: Deal = 'random'): Puzzle {
  return { shape: shapeOf(layout.mines), deal, seed: null, layout };
}

export function lastMove({ moves }: Pick<MinesState, 'moves'>): TimedMove | undefined {
  return moves.last?.move;
}

/** Whether anything has been revealed yet. */
export function hasBegun({ puzzle: { shape }, field }: MinesState): boolean {
  return field.status === 'lost' || field.safeLeft < countSafe(shape);
}

/** A loss that could have been avoided is something to practise. */
export function offersDrill({ field, verdict }: MinesState): boolean {
  return field.status === 'lost' && verdict?.kind === 'needless';
}

export function withClockStopped(state: MinesState, now: number): MinesState {
  return { ...state, stopwatch: { banked: elapsed(state.stopwatch, now) } };
}

/** The clock runs from the first reveal to the end, but not in a pause. */
export function withClockSet(state: MinesState, now: number): MinesState {
  const runs = hasBegun(state) && state.field.status === 'playing' && !state.isPaused;
  if (runs === (state.stopwatch.since !== undefined)) return state;
  return runs
    ? { ...state, stopwatch: { banked: state.stopwatch.banked, since: now } }
    : withClockStopped(state, now);
}
