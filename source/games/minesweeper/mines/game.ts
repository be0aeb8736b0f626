import type { Game } from '../../../arcade/contract.js';
import { endOf } from '../../../core/match.js';
import { consult } from '../../../world/coach.js';
import { minesLabels } from '../board/labels.js';
import { MINES_KEYS } from '../board/settings.js';
import { parCoach } from '../engine/coach.js';
import { winPoints } from '../engine/measures.js';
import { minesCoach } from '../explain/coach.js';
import { dealingCoach } from './coach.js';
import type { MinesData } from './data.js';
import { playMinesLines } from './line-mode.js';
import { minesText } from './messages.js';
import { type MinesAction, reduceMines } from './reducer/reducer.js';
import { type MinesState, withClockSet, withClockStopped } from './reducer/state.js';
import { changeOf, progressOf, restoreMines } from './stored.js';
import { endLines, sharedLines } from './views/mines.js';

/** All of the game but its review, which leads to more games and so is the flow's. */
export const minesRules: Omit<Game<MinesState, MinesAction, MinesData>, 'replay'> = {
  name: 'mines',
  title: minesLabels.title,
  keys: MINES_KEYS,
  reduce: reduceMines,
  outcome: ({ field }) => endOf(field.status),
  score: ({ field, puzzle }) => (field.status === 'won' ? winPoints(puzzle.shape, puzzle.deal) : 0),
  consultation: ({ dealing, request, field, par }) =>
    consult(dealingCoach, dealing) ??
    consult(minesCoach, request) ??
    consult(parCoach, field.status !== 'playing' && par === undefined ? field.mines : undefined),
  progress: progressOf,
  change: changeOf,
  restore: restoreMines,
  pause: withClockStopped,
  unpause: withClockSet,
  effect: (before, after) => (after.field.safeLeft < before.field.safeLeft ? 'hit' : undefined),
  rules: (_state, language) => [...minesText[language].rules, minesText[language].viKeys],
  share: sharedLines,
  farewell: endLines,

  playLines: playMinesLines,
  screen: async () => (await import('./screens/MinesScreen.js')).MinesScreen,
};
