/** Hints and odds at any step: what to ask the coach, and what to do with its answer. */
import { countSafe, flagsOn } from '../../buscaminas.js';
import type { CoachRequest, Coached } from '../../explain/coach.js';
import { viewOf } from '../../solver/view.js';
import { type Help, type ReviewState, cellOf, fieldOf } from './state.js';

/** Whether the first cell is still to be opened, and known to be safe. */
export function isAtSafeStart(state: ReviewState): boolean {
  const { status, safeLeft } = fieldOf(state);
  return state.recording.safeStart !== 'none' && status === 'playing' && safeLeft === countSafe(state.shape);
}

/** A mine leaves the board as it was, so after a loss this asks about what the player saw. */
function requestFor(state: ReviewState, kind: Help['kind']): CoachRequest | undefined {
  const { board, status } = fieldOf(state);
  if (status === 'won' || isAtSafeStart(state)) return undefined;
  const view = viewOf(board, state.shape.mineCount);
  return kind === 'odds'
    ? { view, wantsOdds: true }
    : { view, hintWithFlags: flagsOn(board), near: cellOf(state) };
}

/** From the summary, help is about the last position. A hint is there to be read, so it stops the replay. */
export function toggleHelp(state: ReviewState, kind: Help['kind']): ReviewState {
  if (state.help?.kind === kind) return { ...state, help: undefined };
  return {
    ...state,
    focus: state.focus === 'summary' ? 'last' : state.focus,
    playingAt: kind === 'hint' ? undefined : state.playingAt,
    help: { kind, step: state.step, request: requestFor(state, kind) },
  };
}

/** A hint is for one position, and the odds follow the game. Those of a later step have no figure for some cells. */
export function withHelpInStep(state: ReviewState): ReviewState {
  const { help, step } = state;
  if (!help || help.step === step) return state;
  if (help.kind === 'hint') return { ...state, help: undefined };
  const request = requestFor(state, 'odds');
  const answer = request && step > help.step ? help.answer : undefined;
  return { ...state, help: { kind: 'odds', step, request, answer } };
}

export function takeAnswer(state: ReviewState, answer: Coached): ReviewState {
  return state.help ? { ...state, help: { ...state.help, request: undefined, answer } } : state;
}
