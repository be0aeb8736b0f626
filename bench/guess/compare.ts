/**
 * How many more Expert games this solver wins than that of another checkout, on the same boards:
 *
 *     npx tsx bench/guess/compare.ts OTHER_CHECKOUT GAMES SEED [FILE]
 *
 * Only games in which the two differ are scored, from that move on. FILE keeps the other solver's guesses, a
 * line a game, so that the next variant need not play its games again. It holds for one checkout and seed.
 */
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toIndex } from '../../source/core/grid.js';
import { guessIn } from '../../source/games/minesweeper/dealing/autoplay.js';
import type * as Solver from '../../source/games/minesweeper/solver/solve.js';
import { type Board, type Guesser, boardOf, scoreGuess, stopsOf } from './score.js';

const REPORT_EVERY = 5000;

const [checkout, count, seed, file] = process.argv.slice(2) as [string, string, string, string?];
const games = Number(count);
if (!seed || !(games > 0)) throw new Error('Usage: compare.ts OTHER_CHECKOUT GAMES SEED [FILE]');

const other: typeof Solver = await import(
  pathToFileURL(resolve(checkout, 'source/games/minesweeper/solver/solve.ts')).href
);
const ours: Guesser = (position) => guessIn(position)!;
const theirs: Guesser = ({ view }) => {
  const solution = other.solve(view);
  if (!solution.ok || !solution.value.best) throw new Error('A real position has no solution');
  return toIndex(view, solution.value.best);
};

const stored = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];

function theirGuesses(board: Board, game: number): number[] {
  if (game < stored.length) return JSON.parse(stored[game]);
  const guesses = [...stopsOf(board, theirs)].map(({ cell }) => cell);
  if (file) appendFileSync(file, `${JSON.stringify(guesses)}\n`);
  return guesses;
}

/** Nothing if the two play the same game. */
function gainIn(game: number): number | undefined {
  const board = boardOf(seed, game);
  const guesses = theirGuesses(board, game);
  for (const stop of stopsOf(board, (_, index) => guesses[index])) {
    const cell = ours(stop.position);
    if (cell !== stop.cell)
      return scoreGuess(board, stop, cell, ours) - scoreGuess(board, stop, stop.cell, theirs);
  }
  return undefined;
}

let [differing, total, squares] = [0, 0, 0];
for (let played = 1; played <= games; played++) {
  const gain = gainIn(played - 1);
  if (gain !== undefined) {
    differing++;
    total += gain;
    squares += gain ** 2;
  }
  if (played % REPORT_EVERY > 0 && played < games) continue;
  const mean = total / played;
  const margin = 1.96 * Math.sqrt((squares / played - mean ** 2) / played);
  console.log(
    `${played} games, ${differing} differ: ${(100 * mean).toFixed(3)} ± ${(100 * margin).toFixed(3)} points`,
  );
}
