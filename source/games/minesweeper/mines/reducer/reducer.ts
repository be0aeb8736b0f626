import type { Position } from '../../../../core/grid.js';
import { type Direction, moveCursor } from '../../board/cursor.js';
import type { Mines } from '../../buscaminas.js';
import { type Click, withClick } from '../../engine/buttons.js';
import type { Move } from '../../engine/moves.js';
import { parseMove } from '../../engine/notation.js';
import type { Coached } from '../../explain/coach.js';
import { play, playDealt, undo } from './play.js';
import { type MinesState, hasBegun, withClockSet } from './state.js';
import { askAboutCell, askAnySafe, nextHintStep, takeAnswer, toggleOdds, withRequest } from './teaching.js';

/** A coach's deal, and when it was ready: the clock starts then. */
export type Dealt = { readonly type: 'dealt'; readonly mines: Mines | undefined; readonly now: number };

export type MinesAction =
  | { readonly type: 'step'; readonly direction: Direction }
  | { readonly type: 'point'; readonly at: Position }
  | { readonly type: 'move'; readonly move: Move; readonly now: number; readonly click?: Click }
  /** A click that has no move: off the board, or of the right button on an open cell. */
  | { readonly type: 'click'; readonly click: Click }
  | {
      readonly type: 'typed';
      readonly text: string;
      readonly now: number;
      /** A script may open a race or a daily on any cell. */
      readonly startsAnywhere?: boolean;
    }
  | { readonly type: 'undo' | 'pause' | 'hint' | 'odds' | 'explain' | 'anySafe'; readonly now: number }
  | Dealt
  | Coached;

const ASSISTS: readonly MinesAction['type'][] = ['hint', 'odds', 'explain', 'anySafe', 'undo'];

function act(state: MinesState, action: Extract<MinesAction, { now: number }>): MinesState {
  if (action.type === 'dealt')
    return state.dealing ? playDealt(state, state.dealing.start, action.mines, action.now) : state;
  if (state.dealing) return state;
  if (state.isUnaided && ASSISTS.includes(action.type)) return { ...state, remark: 'assistsOff' };
  if (action.type === 'undo') return undo(state, action.now);
  if (state.field.status !== 'playing') return state;
  switch (action.type) {
    case 'move':
      return play(state, action.move, action.now, action.click);
    case 'typed': {
      const move = parseMove(action.text);
      const from = action.startsAnywhere && state.isStartFixed ? { ...state, isStartFixed: false } : state;
      return move ? play(from, move, action.now) : { ...state, remark: 'badMove' };
    }
    case 'pause':
      return hasBegun(state) ? withClockSet({ ...state, isPaused: true }, action.now) : state;
    case 'hint':
      return nextHintStep(state, action.now);
    case 'explain':
      return askAboutCell(state);
    case 'anySafe':
      return askAnySafe(state);
    case 'odds':
      return toggleOdds(state);
  }
}

export function reduceMines(before: MinesState, action: MinesAction): MinesState {
  if (action.type === 'coached') return takeAnswer(before, action);
  // The board is hidden in a pause: any move only ends it.
  if (before.isPaused)
    return 'now' in action ? withClockSet({ ...before, isPaused: false }, action.now) : before;
  if (action.type === 'click')
    return before.field.status === 'playing'
      ? { ...before, clicks: withClick(before.clicks, action.click) }
      : before;
  const state = { ...before, remark: undefined };
  if (action.type === 'point') return { ...state, cursor: action.at };
  if (action.type === 'step')
    return { ...state, cursor: moveCursor(state.field.board, state.cursor, action.direction) };
  return withRequest(act(state, action));
}
