import type { Game } from '../../../arcade/contract.js';
import { endOf } from '../../../core/match.js';
import { consult } from '../../../ui/coach.js';
import { winPoints } from '../engine/points.js';
import { minesLabels } from '../messages/entry.js';
import { minesText } from '../messages/mines.js';
import { endLines, figures } from '../views/mines.js';
import { review } from '../views/review.js';
import { minesCoach } from './coach.js';
import type { MinesData } from './data.js';
import { playMinesLines } from './line-mode.js';
import { type MinesAction, reduceMines } from './reducer/reducer.js';
import { type MinesState, withClockSet, withClockStopped } from './reducer/state.js';
import { MINES_KEYS } from './settings.js';
import { codeOf, progressOf, restoreMines } from './stored.js';

export const minesGame: Game<MinesState, MinesAction, MinesData> = {
  name: 'mines',
  title: minesLabels.title,
  keys: MINES_KEYS,
  reduce: reduceMines,
  outcome: ({ field }) => endOf(field.status),
  score: ({ field, puzzle }) => (field.status === 'won' ? winPoints(puzzle.shape, puzzle.deal) : 0),
  consultation: ({ request }) => consult(minesCoach, request),
  progress: progressOf,
  restore: restoreMines,
  replay(progress) {
    const state = restoreMines(progress);
    return state && ((app) => app.ui.browse(review(state, app.look())));
  },
  pause: withClockStopped,
  unpause: withClockSet,
  effect: (before, after) => (after.field.safeLeft < before.field.safeLeft ? 'hit' : undefined),
  rules: (_state, language) => minesText[language].rules,
  share: (state, { language }) =>
    state.puzzle.layout
      ? [figures(state, language).join(' · '), '', minesText[language].playIt(codeOf(state.puzzle.layout))]
      : [],
  farewell: (state, look, room) => endLines(state, look, room),
  playLines: playMinesLines,
  screen: async () => (await import('./screens/MinesScreen.js')).MinesScreen as never,
};
