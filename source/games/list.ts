/** The one place that names every game. */
import type { Entry } from '../arcade/contract.js';
import { hangman } from './hangman/entry.js';
import { mastermind } from './mastermind/entry.js';
import { classic, mines } from './minesweeper/entry.js';
import { wordle } from './wordle/entry.js';

/** In the order of the menu. */
export const GAMES: readonly Entry[] = [classic, mines, wordle, hangman, mastermind];
