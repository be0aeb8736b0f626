/** Moving along a recording: by steps, by the clock, and to the moves that matter. */
import { clamp } from '../../../../core/lists.js';
import { type Moment, type ReviewState, isPlayable, lastStep, lengthOf, subjectOf } from './state.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const PAR_CLICK_MS = 400;

/** How much of the timeline goes by in a millisecond. */
function paceOf({ speed, game }: ReviewState): number {
  return game ? speed / PAR_CLICK_MS : speed;
}

/** Stopped, just after a move. */
export function atStep(state: ReviewState, wanted: number): ReviewState {
  const step = clamp(wanted, 0, lastStep(state));
  return {
    ...state,
    step,
    playhead: state.places[step],
    focus: 'last',
    playingAt: undefined,
    sought: undefined,
  };
}

/** Stopped, with a move about to be made. */
export function beforeMove(state: ReviewState, index: number): ReviewState {
  return { ...atStep(state, index), playhead: state.places[index + 1], focus: 'next' };
}

export function atSummary(state: ReviewState): ReviewState {
  return { ...atStep(state, lastStep(state)), focus: 'summary' };
}

/** From the summary, forward is the first move and back is the last. */
export function stepBy(state: ReviewState, moves: number): ReviewState {
  if (state.focus === 'summary') return atStep(state, moves > 0 ? moves : state.step + moves + 1);
  return atStep(state, state.step + moves);
}

/** The last step that lies at or before a place. */
function stepAt({ places }: ReviewState, place: number): number {
  let [low, high] = [0, places.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (places[middle] <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** It goes on playing if it was, until the end. */
export function atPlace(state: ReviewState, wanted: number, now: number): ReviewState {
  const playhead = clamp(wanted, 0, lengthOf(state));
  const plays = state.playingAt !== undefined && playhead < lengthOf(state);
  return { ...atStep(state, stepAt(state, playhead)), playhead, playingAt: plays ? now : undefined };
}

export function tick(state: ReviewState, now: number): ReviewState {
  const { playhead, playingAt } = state;
  return playingAt === undefined ? state : atPlace(state, playhead + (now - playingAt) * paceOf(state), now);
}

/** At the end it starts again. */
export function togglePlay(state: ReviewState, now: number): ReviewState {
  if (!isPlayable(state)) return stepBy(state, 1);
  if (state.playingAt !== undefined) return { ...tick(state, now), playingAt: undefined };
  return { ...(state.step === lastStep(state) ? atStep(state, 0) : state), focus: 'last', playingAt: now };
}

export function changeSpeed(state: ReviewState, by: 1 | -1, now: number): ReviewState {
  return { ...tick(state, now), speed: SPEEDS[SPEEDS.indexOf(state.speed) + by] ?? state.speed };
}

/** To the next or the previous move of a kind, and round the end. */
export function jump(state: ReviewState, to: Moment, by: 1 | -1): ReviewState {
  const moves = state.judgement?.[to];
  if (!moves) return { ...state, waiting: { type: 'jump', to, by } };
  const from = subjectOf(state)?.index ?? -1;
  const index =
    by > 0
      ? (moves.find((each) => each > from) ?? moves.at(0))
      : (moves.findLast((each) => each < from) ?? moves.at(-1));
  return index === undefined ? { ...state, lacks: to } : { ...beforeMove(state, index), sought: to };
}

/** Real milliseconds until the next move is due, while it plays. */
export function untilNextMove(state: ReviewState): number {
  return (state.places[state.step + 1] - state.playhead) / paceOf(state);
}
