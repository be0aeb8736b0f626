import { NO_CLICKS } from '../../engine/buttons.js';
import type { Coached } from '../../explain/requests.js';
import type { Appraisal } from '../judge/appraise.js';
import {
  atPlace,
  atStep,
  atSummary,
  beforeMove,
  changeSpeed,
  jump,
  stepBy,
  tick,
  togglePlay,
} from './playback.js';
import {
  type ReviewState,
  type Seeking,
  startReview,
  takeAnswer,
  toggleHelp,
  withHelpInStep,
} from './state.js';

export type Judged = { readonly type: 'judged'; readonly judgement: Appraisal };

export type ReviewAction =
  | { readonly type: 'step'; readonly by: number }
  | { readonly type: 'goTo'; readonly step: number }
  | { readonly type: 'lookAt'; readonly index: number }
  | Seeking
  | { readonly type: 'seek'; readonly place: number; readonly now: number }
  | { readonly type: 'speed'; readonly by: 1 | -1; readonly now: number }
  | { readonly type: 'play' | 'tick'; readonly now: number }
  | { readonly type: 'summary' | 'hint' | 'odds' }
  | Judged
  | Coached;

/** The par line is watched as a recording of its own. This goes to its start, or back to where the game was left. */
function toggleParLine(state: ReviewState): ReviewState {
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

function act(state: ReviewState, action: ReviewAction): ReviewState {
  switch (action.type) {
    case 'step':
      return stepBy(state, action.by);
    case 'goTo':
      return atStep(state, action.step);
    case 'lookAt':
      return beforeMove(state, action.index);
    case 'jump':
      return jump(state.game ?? state, action.to, action.by);
    case 'par':
      return toggleParLine(state);
    case 'seek':
      return atPlace(state, action.place, action.now);
    case 'speed':
      return changeSpeed(state, action.by, action.now);
    case 'play':
      return togglePlay(state, action.now);
    case 'tick':
      return tick(state, action.now);
    case 'summary':
      return { ...atSummary(state.game ?? state), help: undefined };
    case 'hint':
    case 'odds':
      return toggleHelp(state, action.type);
    case 'judged': {
      const judged = { ...state, judgement: action.judgement, waiting: undefined };
      return state.waiting ? act(judged, state.waiting) : judged;
    }
    case 'coached':
      return takeAnswer(state, action);
  }
}

export function reduceReview(before: ReviewState, action: ReviewAction): ReviewState {
  const isPlayers = !['judged', 'coached', 'tick'].includes(action.type);
  return withHelpInStep(
    act(isPlayers ? { ...before, lacks: undefined, waiting: undefined } : before, action),
  );
}
