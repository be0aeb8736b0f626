/** The par line is watched as a recording of its own, over the game that it is for. */
import { NO_CLICKS } from '../../engine/buttons.js';
import { atStep } from './playback.js';
import { type ReviewState, startReview } from './state.js';

/** To the start of the par line, or from it back to where the game was left. */
export function toggleParLine(state: ReviewState): ReviewState {
  const { game, judgement, recording, speed } = state;
  if (game) return game;
  if (!judgement) return { ...state, waiting: { type: 'par' } };
  if (!judgement.par) return { ...state, lacks: 'par' };
  const line = startReview({
    layout: { mines: recording.layout.mines },
    moves: judgement.par.moves.map((move) => ({ ...move, atMs: null })),
    clicks: NO_CLICKS,
    timeMs: 0,
    safeStart: 'none',
    sparesFlags: false,
  });
  return { ...atStep(line, 0), speed, game: { ...state, playingAt: undefined, help: undefined } };
}
