import { describe, expect, it } from 'vitest';
import { range } from '../../../../source/core/lists.js';
import { createRandom } from '../../../../source/core/random.js';
import {
  type Mines,
  countMines,
  createField,
  placeMines,
} from '../../../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { applyMove } from '../../../../source/games/minesweeper/engine/moves.js';
import { playOut } from '../../../../source/games/minesweeper/dealing/autoplay.js';
import { solve } from '../../../../source/games/minesweeper/solver/solve.js';
import { viewOf } from '../../../../source/games/minesweeper/solver/view.js';
import { at } from './positions.js';

const start = at(0, 0);

/** Plays through the engine, asking `solve` for every move. */
function followBest(mines: Mines): boolean {
  let field = applyMove(createField(mines), { kind: 'reveal', ...start });
  while (field.status === 'playing') {
    const solution = solve(viewOf(field.board, countMines(mines)));
    if (!solution.ok || !solution.value.best) throw new Error('No move');
    field = applyMove(field, { kind: 'reveal', ...solution.value.best });
  }
  return field.status === 'won';
}

describe('playOut', () => {
  it('wins and loses the same games as following `best`', () => {
    const shape = { width: 10, height: 8, mineCount: 17 };
    const boards = range(80).map((seed) => placeMines(shape, createRandom(`same ${seed}`), [start]));
    const results = boards.map((mines) => playOut(mines, start));
    expect(results).toEqual(boards.map(followBest));
    expect(new Set(results).size).toBe(2);
  });

  it('wins most Beginner games', () => {
    const boards = range(300).map((seed) =>
      placeMines(LEVELS.beginner, createRandom(`easy ${seed}`), [start]),
    );
    expect(boards.filter((mines) => playOut(mines, start)).length).toBeGreaterThan(255);
  });

  it('loses when the first cell is a mine', () => {
    // prettier-ignore
    expect(playOut([[true, false], [false, false]], start)).toBe(false);
  });

  it('clears the largest board', () => {
    const mines = placeMines({ width: 500, height: 500, mineCount: 2000 }, createRandom('wide'), [start]);
    expect(playOut(mines, start)).toBe(true);
  });
});
