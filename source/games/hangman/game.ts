import { type Round, type RoundAction, missesOf, outcomeOf, reduceRound, scoreOf } from './reducer.js';
import { progressOf, restoreRound, restoreSteps } from './stored.js';
import { playHangmanLines } from './line-mode.js';
import { hangmanLabels } from './messages/entry.js';
import { inkLines, replayLines, rulesParagraphs } from './views/round.js';
import type { Game } from '../../arcade/contract.js';

const LINE_COLUMNS = 60;

/** The game as one player has it: line mode's panel shows the nick. */
export function hangmanGame(nick: string | null = null): Game<Round, RoundAction> {
  return {
    name: 'hangman',
    reduce: reduceRound,
    ending(round) {
      const outcome = outcomeOf(round);
      return outcome && { outcome, score: scoreOf(round) };
    },
    progress: progressOf,
    restore: restoreRound,
    replay(progress, look) {
      const steps = restoreSteps(progress);
      return (
        steps && {
          game: 'hangman',
          title: hangmanLabels.title[look.language],
          steps: steps.length - 1,
          draw: (step, room) =>
            room
              ? inkLines(look, ['', ...replayLines(steps[step], look, room.columns)])
              : replayLines(steps[step], look, LINE_COLUMNS),
        }
      );
    },
    effect: (before, after) =>
      after.moves === before.moves ? undefined : missesOf(after) > missesOf(before) ? 'miss' : 'hit',
    rules: ({ puzzle }, language) => rulesParagraphs(puzzle.rules, language),
    playLines: (table, io) => playHangmanLines(table, io, nick),
    screen: async () => (await import('./screens/HangmanScreen.js')).HangmanScreen,
  };
}
