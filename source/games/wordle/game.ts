import { rowsOf } from './engine/rules.js';
import { type WordleAction, type WordleState, endingOf, matchOf, reduceWordle } from './reducer.js';
import { progressOf, restoreWordle } from './stored.js';
import { playWordleLines } from './line-mode.js';
import type { Effect } from '../../sound/sound.js';
import { review } from './views/review.js';
import { ruleParagraphs, shareLines } from './views/sentences.js';
import type { Game } from '../../arcade/contract.js';
import type { Sitting } from './series.js';

export type WordleGame = Game<WordleState, WordleAction>;

export const replay: WordleGame['replay'] = (progress, look) => {
  const state = restoreWordle(progress);
  return state && review(state, look);
};

function effect(before: WordleState, after: WordleState): Effect | undefined {
  if (after.moves === before.moves) return undefined;
  const marks = rowsOf(matchOf(after)).at(-1)?.marks;
  return marks?.some((mark) => mark !== 'absent') ? 'hit' : 'miss';
}

export function wordleGame(sitting: Sitting): WordleGame {
  // One component for the whole sitting, so that typing ahead carries on into the next game.
  let screen: ReturnType<WordleGame['screen']> | undefined;
  return {
    name: 'wordle',
    reduce: reduceWordle,
    ending: endingOf,
    progress: progressOf,
    restore: restoreWordle,
    replay,
    effect,
    rules: ruleParagraphs,
    share: shareLines,
    farewell: (state, look) => [
      ...(endingOf(state) ? [...shareLines(state, look), ''] : []),
      ...sitting.summary(),
    ],
    isExact: ({ puzzle }) => puzzle.rules === 'classic',
    playLines: (table, io) => playWordleLines(table, io, sitting),
    screen: () =>
      (screen ??= import('./screens/WordleScreen.js').then(({ screenFor }) => screenFor(sitting))),
  };
}
