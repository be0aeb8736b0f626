/** Hints, the probability overlay and the verdict on a loss: what to ask the coach, and what to do with it. */
import type { Position } from '../../../../core/grid.js';
import { type Board, FLAG, flagsOn } from '../../buscaminas.js';
import { type Move, targetsOf } from '../../engine/moves.js';
import type { Hint } from '../../solver/hint.js';
import { viewOf } from '../../solver/view.js';
import { playAll } from './play.js';
import { type MinesState, hasBegun } from './state.js';
import type { Coached } from './teaching-state.js';

/** The state with the question, if any, that it leaves for the coach. */
export function withRequest(state: MinesState): MinesState {
  const { field, puzzle, moves } = state;
  const hintWithFlags = state.hint?.step === 'asked' ? flagsOn(field.board) : undefined;
  const wantsOdds = state.odds?.isCurrent === false;
  // A mine leaves the board as it was, so this is still what the player saw.
  const targets =
    field.status === 'lost' && !state.verdict ? targetsOf(field, moves[moves.length - 1]) : undefined;
  if (!hintWithFlags && !wantsOdds && !targets) return { ...state, request: undefined };
  return {
    ...state,
    request: { view: viewOf(field.board, puzzle.shape.mineCount), hintWithFlags, wantsOdds, targets },
  };
}

/** Before the first reveal there may be nothing to work out, and saying so is no assistance. */
function freeAdvice(state: MinesState): MinesState | undefined {
  const { seed, deal, layout } = state.puzzle;
  if (hasBegun(state)) return undefined;
  if (seed !== null) return deal === 'random' ? undefined : { ...state, remark: 'firstIsSafe' };
  return layout?.start && { ...state, cursor: layout.start, remark: 'startIsSafe' };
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

/** The cell that a hint is about. */
function subjectOf(hint: Hint): Position {
  return hint.kind === 'guess' ? hint.cell : (hint.safe[0] ?? hint.mines[0]);
}

export function nextHintStep(state: MinesState, now: number): MinesState {
  const { hint } = state;
  if (!hint) return freeAdvice(state) ?? { ...state, hint: { step: 'asked' }, hints: state.hints + 1 };
  if (hint.step === 'where')
    return { ...state, hint: { ...hint, step: 'why' }, cursor: subjectOf(hint.hint) };
  return hint.step === 'why' ? playAll(state, movesOf(hint.hint, state.field.board), now) : state;
}

export function toggleOdds(state: MinesState): MinesState {
  if (state.odds) return { ...state, odds: undefined };
  return (
    freeAdvice(state) ?? { ...state, odds: { isCurrent: false }, hint: undefined, hints: state.hints + 1 }
  );
}

export function takeAnswer(state: MinesState, { hint, odds, verdict }: Coached): MinesState {
  const next = { ...state, request: undefined, verdict: verdict ?? state.verdict };
  if (odds && state.odds) next.odds = { analysis: odds, isCurrent: true };
  if (state.hint?.step !== 'asked') return next;
  if (!hint) return { ...next, hint: undefined };
  // With no number to look at, there is no first step.
  const step = hint.numbers.length > 0 ? 'where' : 'why';
  return { ...next, hint: { step, hint }, cursor: hint.numbers[0] ?? subjectOf(hint) };
}
