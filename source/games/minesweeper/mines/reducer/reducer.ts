import { type Position, samePosition } from '../../../../core/grid.js';
import { type Direction, moveCursor } from '../../board/cursor.js';
import { type Board, FLAG, type Mines, flagsOn, isRevealed } from '../../buscaminas.js';
import { type Click, withClick } from '../../engine/buttons.js';
import type { ParFound } from '../../engine/coach.js';
import { type Move, parseMove, targetsOf } from '../../engine/moves.js';
import type { Hint } from '../../explain/hint.js';
import { contextOf } from '../../explain/patterns/played.js';
import { linksLeft } from '../../explain/patterns/step.js';
import type { CoachRequest, Coached } from '../../explain/requests.js';
import { viewOf } from '../../solver/view.js';
import { play, playAll, playDealt, togglePencil, undo } from './play.js';
import { type MinesState, hasBegun, lastMove, withClockSet } from './state.js';

// Hints, questions, the probability overlay and the verdict on a loss: what to ask the coach, and what to do with it.

/** The cell that a given board marks as safe, while it is hidden. The solver does not know of it. */
function markedStart({ puzzle: { seed, layout }, field }: MinesState): Position | undefined {
  const start = seed === null ? layout?.start : undefined;
  return start && !isRevealed(field.board[start.row][start.column]) ? start : undefined;
}

function questionsOf(state: MinesState): Omit<CoachRequest, 'view'> {
  const { field, hint, question, cursor } = state;
  const open = question?.answer === undefined ? question : undefined;
  const fatal = field.status === 'lost' && !state.verdict ? lastMove(state) : undefined;
  return {
    ...(hint?.step === 'asked' && { hintWithFlags: flagsOn(field.board), near: cursor }),
    ...(open?.about === 'cell' && { about: { cell: open.at, flags: flagsOn(field.board) } }),
    ...(open?.about === 'anySafe' && { wantsAnySafe: true }),
    ...(state.odds?.isCurrent === false && { wantsOdds: true }),
    // A mine leaves the board as it was, so this is still what the player saw.
    ...(fatal && { targets: targetsOf(field, fatal), played: contextOf(field, fatal, markedStart(state)) }),
  };
}

/** The state with the question, if any, that it leaves for the coach. */
function withRequest(state: MinesState): MinesState {
  const questions = questionsOf(state);
  if (Object.keys(questions).length === 0) return { ...state, request: undefined };
  return {
    ...state,
    request: { view: viewOf(state.field.board, state.puzzle.shape.mineCount), ...questions },
  };
}

function toStart(state: MinesState, start: Position): MinesState {
  return { ...state, hint: undefined, question: undefined, cursor: start, remark: 'startIsSafe' };
}

/** Before the first reveal there may be nothing to work out, and saying so is no assistance. */
function freeAdvice(state: MinesState): MinesState | undefined {
  const { seed, deal, layout } = state.puzzle;
  if (hasBegun(state)) return undefined;
  if (seed !== null) return deal === 'random' ? undefined : { ...state, remark: 'firstIsSafe' };
  return layout?.start && toStart(state, layout.start);
}

/** One piece of advice shows at a time, and each counts. */
function assisted(state: MinesState, advice: Pick<MinesState, 'hint' | 'question' | 'odds'>): MinesState {
  return (
    freeAdvice(state) ?? { ...state, hint: undefined, question: undefined, ...advice, hints: state.hints + 1 }
  );
}

function movesOf(hint: Hint, board: Board): Move[] {
  const toOpen = hint.kind === 'guess' ? [hint.cell] : hint.safe;
  const flaggedGuess =
    hint.kind === 'guess' && board[hint.cell.row][hint.cell.column] === FLAG ? [hint.cell] : [];
  return [
    ...[...hint.wrongFlags, ...flaggedGuess, ...hint.mines].map((at): Move => ({ ...at, kind: 'flag' })),
    ...toOpen.map((at): Move => ({ ...at, kind: 'reveal' })),
  ];
}

/** The cursor goes to the cell that the link is about, and so brings it into view. */
function atLink(state: MinesState, hint: Hint, link: number): MinesState {
  const told = hint.links.at(link);
  const subject = told && [...told.safe, ...told.mines, ...told.numbers, ...told.cells].at(0);
  const { row, column } = hint.kind === 'guess' ? hint.cell : (subject ?? state.cursor);
  return { ...state, hint: { step: 'why', hint, link }, cursor: { row, column } };
}

function nextHintStep(state: MinesState, now: number): MinesState {
  const { hint } = state;
  if (!hint) return assisted(state, { hint: { step: 'asked' } });
  if (hint.step === 'asked') return { ...state, hint: { step: 'asked', isAskedAgain: true } };
  if (hint.step === 'where') return atLink(state, hint.hint, 0);
  if (linksLeft(hint.hint, hint.link)) return atLink(state, hint.hint, hint.link + 1);
  return playAll(state, movesOf(hint.hint, state.field.board), now);
}

/** Asking again about the same cell tells the next link, and after the last one starts over. */
function askAboutCell(state: MinesState): MinesState {
  const { question, field, cursor: at } = state;
  if (question?.about === 'cell' && samePosition(question.at, at)) {
    const { answer, link } = question;
    const hasMore = answer && 'step' in answer && linksLeft(answer.step, link);
    return { ...state, question: { ...question, link: hasMore ? link + 1 : 0 } };
  }
  if (samePosition(markedStart(state), at)) return toStart(state, at);
  const asked = assisted(state, { question: { about: 'cell', at, link: 0 } });
  // What an open cell means gives nothing away.
  return isRevealed(field.board[at.row][at.column]) ? { ...asked, hints: state.hints } : asked;
}

function askAnySafe(state: MinesState): MinesState {
  if (state.question?.about === 'anySafe') return { ...state, question: { ...state.question } };
  return assisted(state, { question: { about: 'anySafe', answer: markedStart(state) && 'yes' } });
}

function toggleOdds(state: MinesState): MinesState {
  return state.odds ? { ...state, odds: undefined } : assisted(state, { odds: { isCurrent: false } });
}

function takeHint(state: MinesState, hint: Hint | undefined, isAskedAgain = false): MinesState {
  if (!hint) return { ...state, hint: undefined };
  const start = markedStart(state);
  if (start && hint.kind === 'guess') return toStart(state, start);
  // With no number to look at, there is no first step.
  if (hint.numbers.length === 0 || isAskedAgain) return atLink(state, hint, 0);
  const [{ row, column }] = hint.numbers;
  return { ...state, hint: { step: 'where', hint }, cursor: { row, column } };
}

export function takeAnswer(state: MinesState, { hint, cell, anySafe, odds, verdict }: Coached): MinesState {
  const { question } = state;
  const next = { ...state, request: undefined, verdict: verdict ?? state.verdict };
  if (odds && state.odds) next.odds = { analysis: odds, isCurrent: true };
  if (cell && question?.about === 'cell') next.question = { ...question, answer: cell };
  if (anySafe && question?.about === 'anySafe') next.question = { ...question, answer: anySafe };
  return state.hint?.step === 'asked' ? takeHint(next, hint, state.hint.isAskedAgain) : next;
}

/** A coach's deal, and when it was ready: the clock starts then. */
export type Dealt = { readonly type: 'dealt'; readonly mines: Mines | undefined; readonly now: number };

export type MinesAction =
  | { readonly type: 'step'; readonly direction: Direction; readonly times?: number }
  | { readonly type: 'point'; readonly at: Position }
  | { readonly type: 'pencil'; readonly at: Position }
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
  | ParFound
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
  if (action.type === 'par')
    return { ...before, par: action.par && { zini: action.par.zini, par: action.par.par } };
  // The board is hidden in a pause: any move only ends it.
  if (before.isPaused)
    return 'now' in action ? withClockSet({ ...before, isPaused: false }, action.now) : before;
  if (action.type === 'click')
    return before.field.status === 'playing'
      ? { ...before, clicks: withClick(before.clicks, action.click) }
      : before;
  const state = { ...before, remark: undefined };
  if (action.type === 'point') return { ...state, cursor: action.at };
  if (action.type === 'pencil') return togglePencil(state, action.at);
  if (action.type === 'step')
    return { ...state, cursor: moveCursor(state.field.board, state.cursor, action.direction, action.times) };
  return withRequest(act(state, action));
}
