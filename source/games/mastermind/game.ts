import type { Game } from '../../arcade/contract.js';
import type { Playable } from '../../ui/playable.js';
import { consult } from '../../world/coach.js';
import { mastermindCoach } from './coach.js';
import { winPoints } from './engine/rules.js';
import { playMastermindLines, playReverseLines } from './line-mode.js';
import { mastermindLabels } from './messages/entry.js';
import { reverseText } from './messages/menu.js';
import { mastermindText } from './messages/play.js';
import {
  type MastermindAction,
  type MastermindState,
  outcomeOf,
  reduceMastermind,
} from './reducer/reducer.js';
import { type ReverseAction, type ReverseState, isSolved, reduceReverse } from './reducer/reverse.js';
import { MASTERMIND_KEYS } from './settings.js';
import { progressOf, restoreMastermind } from './stored.js';
import { type MastermindData, farewell, hitsNothing, shareLines } from './views/play.js';
import { reviewOf } from './views/review.js';

/** Its board shows the rank and points of whoever is playing. */
export const mastermindGame: Game<MastermindState, MastermindAction, MastermindData> = {
  name: 'mastermind',
  title: mastermindLabels.title,
  keys: MASTERMIND_KEYS,
  reduce: reduceMastermind,
  outcome: outcomeOf,
  score: (state) => (outcomeOf(state) === 'won' ? winPoints(state.config, state.rows.length) : 0),
  consultation: ({ request }) => consult(mastermindCoach, request),
  progress: progressOf,
  restore: restoreMastermind,
  replay(progress) {
    const state = restoreMastermind(progress);
    return state && ((app) => app.ui.browse(reviewOf(state, app.look())));
  },
  effect(before, { rows }) {
    if (rows === before.rows) return undefined;
    return hitsNothing(rows.at(-1)) ? 'miss' : 'hit';
  },
  rules: (_state, language) => [...mastermindText[language].rules, mastermindText[language].mouse],
  share: shareLines,
  farewell: (state, look, _room, { shareFacts }) => farewell(state, look, shareFacts),
  playLines: playMastermindLines,
  screen: async () => (await import('./screens/MastermindScreen.js')).MastermindScreen,
};

/** The program guesses the player's code. It is a pastime, and no match. */
export const reverseGame: Playable<ReverseState, ReverseAction> = {
  title: mastermindLabels.title,
  keys: MASTERMIND_KEYS,
  reduce: reduceReverse,
  outcome: (state) => (isSolved(state) ? 'won' : undefined),
  consultation: ({ request }) => consult(mastermindCoach, request),
  rules: (_state, language) => [reverseText[language].rules, mastermindText[language].rules[1]],
  playLines: playReverseLines,
  screen: async () => (await import('./screens/ReverseScreen.js')).ReverseScreen,
};
