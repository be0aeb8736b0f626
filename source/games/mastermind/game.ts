import type { App } from '../../arcade/leave.js';
import { type ReverseAction, type ReverseState, isSolved, reduceReverse } from './reducer/reverse.js';
import { winPoints } from './engine/rules.js';
import {
  type MastermindAction,
  type MastermindState,
  reduceMastermind,
  statusOf,
} from './reducer/reducer.js';
import { progressOf, restoreMastermind, variantOf } from './stored.js';
import { playMastermindLines, playReverseLines } from './line-mode.js';
import { mastermindText } from './messages/play.js';
import { reverseText } from './messages/menu.js';
import { type ReadStanding, farewell, hitsNothing, playerLine, shareLines } from './views/play.js';
import { reviewOf } from './views/review.js';
import type { Game } from '../../arcade/contract.js';

export type MastermindGame = Game<MastermindState, MastermindAction>;

export const replay: MastermindGame['replay'] = (progress, look) => {
  const state = restoreMastermind(progress);
  return state && reviewOf(state, look);
};

/** The game for one run of rounds. Its board shows the rank and points of whoever is playing. */
export function createGame(app: App, readStanding: ReadStanding): MastermindGame {
  let screen: ReturnType<MastermindGame['screen']> | undefined;
  return {
    name: 'mastermind',
    reduce: reduceMastermind,
    ending(state) {
      const outcome = statusOf(state);
      if (outcome === 'playing') return undefined;
      return { outcome, score: outcome === 'won' ? winPoints(state.config, state.rows.length) : 0 };
    },
    progress: progressOf,
    restore: restoreMastermind,
    replay,
    effect: (before, { rows }) =>
      rows === before.rows ? undefined : hitsNothing(rows.at(-1)) ? 'miss' : 'hit',
    rules: (_state, language) => [...mastermindText[language].rules, mastermindText[language].mouse],
    share: shareLines,
    farewell,
    playLines: (table, io) =>
      playMastermindLines(table, io, () =>
        app.player ? [playerLine(io.look, app.player.nick, readStanding())] : [],
      ),
    screen: () =>
      (screen ??= import('./screens/MastermindScreen.js').then(({ screenWith }) => screenWith(readStanding))),
  };
}

/** A pastime, not a match: it has no result, and nothing of it is stored. */
export const reverseGame: Game<ReverseState, ReverseAction> = {
  name: 'mastermind',
  reduce: reduceReverse,
  ending: () => undefined,
  progress: ({ config }) => ({
    puzzle: null,
    moves: [],
    variant: variantOf(config),
    elapsedMs: 0,
    hints: 0,
    undos: 0,
  }),
  restore: () => undefined,
  replay: () => undefined,
  effect: (before, after) => (isSolved(after) && !isSolved(before) ? 'win' : undefined),
  rules: (_state, language) => [reverseText[language].rules, mastermindText[language].rules[1]],
  playLines: playReverseLines,
  screen: async () => (await import('./screens/ReverseScreen.js')).ReverseScreen,
};
