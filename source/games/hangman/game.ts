import type { Game } from '../../arcade/contract.js';
import type { Look } from '../../ui/text/look.js';
import type { Replay } from '../../ui/ui.js';
import type { RoundData } from './data.js';
import { playHangmanLines } from './line-mode.js';
import { hangmanLabels } from './messages/entry.js';
import { type Round, type RoundAction, missesOf, outcomeOf, reduceRound, scoreOf } from './reducer.js';
import { HANGMAN_KEYS } from './settings.js';
import { progressOf, restoreRound, restoreSteps } from './stored.js';
import { replayLines, rulesParagraphs, shareLines } from './views/round.js';
import { spokenMove, spokenState } from './views/spoken.js';
import { reviewLines } from './views/stage.js';

const LINE_COLUMNS = 60;

function review(steps: readonly Round[], look: Look): Replay {
  return {
    title: hangmanLabels.title[look.language],
    steps: steps.length - 1,
    draw(step, space) {
      if (space) return reviewLines(steps[step], look, space);
      if (!look.screenReader) return replayLines(steps[step], look, LINE_COLUMNS);
      return (step === 0 ? spokenState : spokenMove)(steps[step], look.language);
    },
  };
}

export const hangmanGame: Game<Round, RoundAction, RoundData> = {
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
  effect(before, after) {
    if (after.moves === before.moves) return undefined;
    return missesOf(after) > missesOf(before) ? 'miss' : 'hit';
  },
  rules: ({ puzzle }, language) => rulesParagraphs(puzzle.rules, language),
  share: shareLines,
  playLines: playHangmanLines,
  screen: async () => (await import('./HangmanScreen.js')).HangmanScreen,
};
