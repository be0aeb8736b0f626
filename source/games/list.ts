/** The one place that names every game. */
import type { Entry } from '../arcade/contract.js';
import { recordCoach } from '../arcade/records/track-record.js';
import type { Coach } from '../world/coach.js';
import { hangman } from './hangman/entry.js';
import { mastermindCoach, mastermindReviewer } from './mastermind/coach.js';
import { mastermind } from './mastermind/entry.js';
import { autoplayCoach } from './minesweeper/dealing/coach.js';
import { parCoach } from './minesweeper/engine/coach.js';
import { classic, mines } from './minesweeper/entry.js';
import { minesCoach } from './minesweeper/explain/coach.js';
import { dealingCoach } from './minesweeper/mines/coach.js';
import { judgeCoach } from './minesweeper/review/coach.js';
import { drillCoach, studyCoach } from './minesweeper/school/coach.js';
import { wordleCoach, wordleReviewer } from './wordle/coach.js';
import { wordle } from './wordle/entry.js';

/** In the order of the menu. */
export const GAMES: readonly Entry[] = [classic, mines, wordle, hangman, mastermind];

/** For the thread that answers them. */
export function allCoaches(): Coach<never, unknown>[] {
  return [
    recordCoach,
    mastermindCoach,
    mastermindReviewer,
    autoplayCoach,
    minesCoach,
    dealingCoach,
    judgeCoach,
    parCoach,
    drillCoach,
    studyCoach,
    wordleCoach,
    wordleReviewer,
  ];
}
