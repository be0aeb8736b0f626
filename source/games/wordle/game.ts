import type { Game } from '../../arcade/contract.js';
import type { Effect } from '../../sound/sound.js';
import { consult } from '../../world/coach.js';
import { wordleCoach } from './coach.js';
import { rowsOf } from './engine/rules.js';
import type { WordleData } from './flow/series.js';
import { playWordleLines } from './line-mode.js';
import { wordleLabels } from './messages/entry.js';
import { type WordleAction, type WordleState, matchOf, outcomeOf, reduceWordle, scoreOf } from './reducer.js';
import { WORDLE_KEYS } from './settings.js';
import { progressOf, restoreWordle } from './stored.js';
import { review } from './views/review.js';
import { ruleParagraphs, shareLines } from './views/sentences.js';

function effect(before: WordleState, after: WordleState): Effect | undefined {
  if (after.moves === before.moves) return undefined;
  const marks = rowsOf(matchOf(after)).at(-1)?.marks;
  return marks?.some((mark) => mark !== 'absent') ? 'hit' : 'miss';
}

export const wordleGame: Game<WordleState, WordleAction, WordleData> = {
  name: 'wordle',
  title: wordleLabels.title,
  keys: WORDLE_KEYS,
  reduce: reduceWordle,
  outcome: outcomeOf,
  score: scoreOf,
  consultation: ({ request }) => consult(wordleCoach, request),
  progress: progressOf,
  restore: restoreWordle,
  replay(progress) {
    const state = restoreWordle(progress);
    return state && ((app) => app.ui.browse(review(state, app.look())));
  },
  effect,
  rules: ruleParagraphs,
  share: shareLines,
  farewell: (state, look, _room, { series, shareFacts }) => [
    ...(outcomeOf(state) ? [...shareLines(state, look, shareFacts), ''] : []),
    ...series.summary(),
  ],
  isExact: ({ puzzle }) => puzzle.rules === 'classic',
  playLines: playWordleLines,
  screen: async () => (await import('./WordleScreen.js')).WordleScreen,
};
