/** A match of the full game, with all that either front end shows of it. */
import { type Position, makeGrid, middleOf } from '../../../../core/grid.js';
import { type Stopwatch, elapsed } from '../../../../core/stopwatch.js';
import { type Field, type Layout, countSafe, createField, shapeOf } from '../../buscaminas.js';
import type { Deal } from '../../constants.js';
import type { DealRequest } from '../../dealing/deal.js';
import { type Clicks, NO_CLICKS } from '../../engine/buttons.js';
import type { Refusal } from '../../engine/moves.js';
import type { TimedMove } from '../../engine/recording.js';
import type { Puzzle } from '../../formats/stored.js';
import { EMPTY_LOG, type Log } from './log.js';
import type { Rival } from './race.js';
import type { Teaching } from './teaching-state.js';

export type Remark =
  | Refusal
  | 'badMove'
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
