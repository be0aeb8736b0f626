import { winPoints } from '../engine/points.js';
import { type MinesAction, reduceMines } from './reducer/reducer.js';
import { type MinesState, withClockSet, withClockStopped } from './reducer/state.js';
import { codeOf, progressOf, restoreMines } from './stored.js';
import { playMinesLines } from './line-mode.js';
import { minesText } from '../messages/mines.js';
import { endLines, figures } from '../views/mines.js';
import { review } from '../views/review.js';
import type { Game } from '../../../arcade/contract.js';

export const minesGame: Game<MinesState, MinesAction> = {
  name: 'mines',
  reduce: reduceMines,
  ending: ({ field: { status }, puzzle }) =>
    status === 'playing'
      ? undefined
      : { outcome: status, score: status === 'won' ? winPoints(puzzle.shape, puzzle.deal) : 0 },
  progress: progressOf,
  restore: restoreMines,
  replay(progress, look) {
    const state = restoreMines(progress);
    return state && review(state, look);
  },
  pause: withClockStopped,
  unpause: withClockSet,
  effect: (before, after) => (after.field.safeLeft < before.field.safeLeft ? 'hit' : undefined),
  rules: (_state, language) => minesText[language].rules,
  share: (state, { language }) =>
    state.puzzle.layout
      ? [figures(state, language).join(' · '), '', minesText[language].playIt(codeOf(state.puzzle.layout))]
      : [],
  farewell: endLines,
  playLines: playMinesLines,
  screen: async () => (await import('./screens/MinesScreen.js')).MinesScreen,
};
