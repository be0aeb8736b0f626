import type { Game } from '../../arcade/contract.js';
import type { Look } from '../../ui/text/look.js';
import type { Replay } from '../../ui/ui.js';
import { playHangmanLines } from './line-mode.js';
import { hangmanLabels } from './messages/entry.js';
import { type Round, type RoundAction, missesOf, outcomeOf, reduceRound, scoreOf } from './reducer.js';
import { HANGMAN_KEYS } from './settings.js';
import { progressOf, restoreRound, restoreSteps } from './stored.js';
import { inkLines, replayLines, rulesParagraphs } from './views/round.js';

const LINE_COLUMNS = 60;

function review(steps: readonly Round[], look: Look): Replay {
  return {
    title: hangmanLabels.title[look.language],
    steps: steps.length - 1,
    draw: (step, room) =>
      room
        ? inkLines(look, ['', ...replayLines(steps[step], look, room.columns)])
        : replayLines(steps[step], look, LINE_COLUMNS),
  };
}

export const hangmanGame: Game<Round, RoundAction> = {
  name: 'hangman',
  title: hangmanLabels.title,
  keys: HANGMAN_KEYS,
  reduce: reduceRound,
  outcome: outcomeOf,
  score: scoreOf,
  progress: progressOf,
  restore: restoreRound,
  replay(progress) {
    const steps = restoreSteps(progress);
    return steps && ((app) => app.ui.browse(review(steps, app.look())));
  },
  effect: (before, after) =>
    after.moves === before.moves ? undefined : missesOf(after) > missesOf(before) ? 'miss' : 'hit',
  rules: ({ puzzle }, language) => rulesParagraphs(puzzle.rules, language),
  playLines: playHangmanLines,
  screen: async () => (await import('./screens/HangmanScreen.js')).HangmanScreen,
};
