/**
 * Fits the weights of the look-ahead again, and prints them for `solver/weights.ts`:
 *
 *     npx tsx bench/guess/fit.ts GAMES SEED
 *
 * At each guess, the few best cells are all played out on the same board. The differences between their
 * scores are regressed on the differences between their mean traits, so the luck of the board drops out.
 */
import { range, sum } from '../../source/core/lists.js';
import { guessIn } from '../../source/games/minesweeper/dealing/autoplay.js';
import { chooseGuess, studyForGuess } from '../../source/games/minesweeper/solver/guess.js';
import { type Appraisal, deeperLook, firstLook } from '../../source/games/minesweeper/solver/lookahead.js';
import { scoutOf } from '../../source/games/minesweeper/solver/outlook.js';
import { findTosses } from '../../source/games/minesweeper/solver/tosses.js';
import {
  WEIGHTS,
  type Weight,
  earlinessOf,
  scalesFor,
} from '../../source/games/minesweeper/solver/traits.js';
import { type Board, type Guesser, type Stop, boardOf, scoreGuess, stopsOf, usualChance } from './score.js';

const CELLS_COMPARED = 4;
/** How hard a weight is held to its present value where the games say little about it. */
const RIDGE = 0.3;

type Table = Readonly<Record<string, Weight>>;
type Row = { readonly inputs: number[]; readonly score: number };

const [count, seed] = process.argv.slice(2);
if (!seed || !(Number(count) > 0)) throw new Error('Usage: fit.ts GAMES SEED');

const guess: Guesser = (position) => guessIn(position)!;
const weights = [WEIGHTS.first, WEIGHTS.deeper].flatMap((table: Table) => Object.values(table).flat());
const firstCount = 2 * Object.keys(WEIGHTS.first).length;

/** Two inputs a trait, for its two weights: its sum over the outcomes, each by its chance. */
function inputsOf(
  table: Table,
  { move }: Appraisal,
  traits: readonly (Readonly<Record<string, number>> | undefined)[],
  earliness: number,
): number[] {
  return Object.keys(table).flatMap((name) => {
    const mean = sum(move.outcomes.map(({ chance }, index) => chance * (traits[index]?.[name] ?? 0)));
    return [earliness * mean, (1 - earliness) * mean];
  });
}

function rowsAt(board: Board, stop: Stop): Row[] {
  const study = studyForGuess(stop.position);
  if (!study || chooseGuess(stop.position)?.reason !== 'lookahead') return [];
  const [scout, scales, earliness] = [scoutOf(study), scalesFor(study), earlinessOf(study)];
  const best = firstLook(scout, scales, findTosses(study).excused).slice(0, CELLS_COMPARED);
  return best.map((cell) => ({
    inputs: [
      ...inputsOf(WEIGHTS.first, cell, cell.traits, earliness),
      ...inputsOf(WEIGHTS.deeper, cell, deeperLook(scout, scales, cell, 1), earliness),
    ],
    score: scoreGuess(board, stop, cell.move.cell, guess) / usualChance(stop.position),
  }));
}

// The normal equations: the sums of the products of the inputs with each other, and with the score.
const products = weights.map(() => weights.map(() => 0));
const targets = weights.map(() => 0);
for (let game = 0; game < Number(count); game++) {
  const board = boardOf(seed, game);
  for (const stop of stopsOf(board, guess)) {
    const rows = rowsAt(board, stop);
    const means = weights.map((_, index) => sum(rows.map(({ inputs }) => inputs[index])) / rows.length);
    for (const { inputs, score } of rows) {
      const centred = inputs.map((input, index) => input - means[index]);
      centred.forEach((one, row) => {
        targets[row] += one * score;
        centred.forEach((other, column) => (products[row][column] += one * other));
      });
    }
  }
}

/** Solves for the weights `from` one index `to` another by Gauss–Jordan. Later ones count as zero. */
function refit(from: number, to: number): void {
  const rows = range(to - from).map((index) => {
    const row = products[from + index];
    const error = targets[from + index] - sum(range(to).map((column) => row[column] * weights[column]));
    return [...row.slice(from, to).map((value, column) => value + (column === index ? RIDGE : 0)), error];
  });
  rows.forEach((pivot, index) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[index] / pivot[index];
      pivot.forEach((value, column) => (row[column] -= factor * value));
    }
  });
  rows.forEach((row, index) => (weights[from + index] += row[to - from] / row[index]));
}

refit(0, firstCount);
refit(firstCount, weights.length);

const printed = weights.map((weight) => Number(weight.toFixed(4)));
for (const [look, table] of Object.entries(WEIGHTS)) {
  console.log(`  ${look}: {`);
  for (const name of Object.keys(table)) console.log(`    ${name}: [${printed.splice(0, 2).join(', ')}],`);
  console.log('  },');
}
