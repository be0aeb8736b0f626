/** The one place that names every game. */
import type { Entry } from '../arcade/contract.js';
import { recordCoach } from '../arcade/records/track-record.js';
import type { Coach } from '../world/coach.js';
import { hangman } from './hangman/entry.js';
import * as mastermindCoaches from './mastermind/coach.js';
import { mastermind } from './mastermind/entry.js';
import { classic } from './minesweeper/classic/entry.js';
import { autoplayCoach } from './minesweeper/dealing/coach.js';
import { minesCoach } from './minesweeper/explain/coach.js';
import * as minesCoaches from './minesweeper/mines/coach.js';
import { mines } from './minesweeper/mines/entry.js';
import * as reviewCoaches from './minesweeper/review/coach.js';
import * as schoolCoaches from './minesweeper/school/coach.js';
import * as wordleCoaches from './wordle/coach.js';
import { wordle } from './wordle/entry.js';

/** In the order of the menu. */
export const GAMES: readonly Entry[] = [classic, mines, wordle, hangman, mastermind];

/** All that each `coach.ts` exports, for the thread that answers them. */
export function allCoaches(): Coach<never, unknown>[] {
  return [
    recordCoach,
    minesCoach,
    autoplayCoach,
    ...Object.values(minesCoaches),
    ...Object.values(reviewCoaches),
    ...Object.values(schoolCoaches),
    ...Object.values(wordleCoaches),
    ...Object.values(mastermindCoaches),
  ];
}
