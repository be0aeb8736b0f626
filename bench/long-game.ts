/** A move and an undo must cost the same however long the game has been. */
import { range } from '../source/core/lists.js';
import { LEVELS } from '../source/games/minesweeper/constants.js';
import { type MinesAction, reduceMines } from '../source/games/minesweeper/mines/reducer/reducer.js';
import { type MinesState, startMines } from '../source/games/minesweeper/mines/reducer/state.js';
import { changeOf } from '../source/games/minesweeper/mines/stored.js';
import { medians, row, timed } from './measure.js';

const STEPS = 400;
const OPEN: MinesAction = { type: 'move', move: { kind: 'reveal', row: 8, column: 15 }, now: 0 };
const FLAG: MinesAction = { type: 'move', move: { kind: 'flag', row: 0, column: 0 }, now: 0 };
const UNDO: MinesAction = { type: 'undo', now: 0 };

function gameOf(length: number): MinesState {
  const opened = reduceMines(startMines({ shape: LEVELS.expert, deal: 'no-guess', seed: 'a' }), OPEN);
  const game = range(length - 1).reduce((state) => reduceMines(state, FLAG), opened);
  if (game.moves.length !== length) throw new Error('The flag that fills the game did not go in');
  return game;
}

/** Microseconds for the next state, and for what a save adds to its journal. */
const costOf = (action: MinesAction) => (game: MinesState) => () => {
  let state = game;
  const step = () => changeOf(state, (state = reduceMines(state, action)), 0);
  return (1000 * timed(() => range(STEPS).forEach(step))) / STEPS;
};

const games = [500, 100_000].map(gameOf);
for (const [what, action] of Object.entries({ 'A move': FLAG, 'An undo': UNDO })) {
  const [short, long] = await medians(21, ...games.map(costOf(action)));
  row(
    `${what} after 500 moves, and after 100,000`,
    `${short.toFixed(1)} µs, ${long.toFixed(1)} µs`,
    'no growth: within 2×',
    long <= 2 * short,
  );
}
