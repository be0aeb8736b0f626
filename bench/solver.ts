import { createField } from '../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../source/games/minesweeper/constants.js';
import { dealMines } from '../source/games/minesweeper/dealing/deal.js';
import { applyMove } from '../source/games/minesweeper/engine/moves.js';
import { analyse, solve } from '../source/games/minesweeper/solver/solve.js';
import { viewOf } from '../source/games/minesweeper/solver/view.js';
import { median, ms, quantile, row, timed } from './measure.js';

const GAMES = 100;
const probabilities: number[] = [];
const withBest: number[] = [];
let estimates = 0;

// Every position of games played one cell at a time.
for (let game = 0; game < GAMES; game++) {
  const start = { row: 0, column: 0 };
  let field = applyMove(createField(dealMines(LEVELS.expert, 'safe', start, `${game}`)!), {
    ...start,
    kind: 'reveal',
  });
  while (field.status === 'playing') {
    const view = viewOf(field.board, LEVELS.expert.mineCount);
    probabilities.push(timed(() => analyse(view)));
    const began = performance.now();
    const solution = solve(view);
    withBest.push(performance.now() - began);
    if (!solution.ok || !solution.value.best) throw new Error('A real position has no solution');
    estimates += Number(!solution.value.exact);
    field = applyMove(field, { ...solution.value.best, kind: 'reveal' });
  }
}

const spread = (values: number[]): string =>
  `p99 ${ms(quantile(values, 0.99))}, median ${ms(median(values))}`;
row(
  `Probabilities, ${probabilities.length} Expert positions, ${estimates} estimated`,
  spread(probabilities),
  'p99 under a 16 ms frame',
  quantile(probabilities, 0.99) < 16,
);
const slowest = quantile(withBest, 1);
row('  with the best cell too', spread(withBest), `slowest ${ms(slowest)}, at most 200 ms`, slowest <= 200);
