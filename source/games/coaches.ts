/** Every coach, for the thread that answers them. They are apart from the list of games, which every start loads. */
import { recordCoach } from '../arcade/records/track-record.js';
import type { Coach } from '../world/coach.js';
import { mastermindCoach, mastermindReviewer } from './mastermind/coach.js';
import { autoplayCoach } from './minesweeper/dealing/coach.js';
import { parCoach } from './minesweeper/engine/coach.js';
import { minesCoach } from './minesweeper/explain/coach.js';
import { dealingCoach } from './minesweeper/mines/coach.js';
import { judgeCoach } from './minesweeper/review/coach.js';
import { drillCoach, studyCoach } from './minesweeper/school/coach.js';
import { wordleCoach, wordleReviewer } from './wordle/coach.js';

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
