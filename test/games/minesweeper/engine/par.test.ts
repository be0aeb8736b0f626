import { expect, it } from 'vitest';
import { createRandom } from '../../../../source/core/random.js';
import { range, sum } from '../../../../source/core/lists.js';
import { createField, placeMines } from '../../../../source/games/minesweeper/buscaminas.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { estimatedMs, measure } from '../../../../source/games/minesweeper/engine/measures.js';
import { applyMove, type Move } from '../../../../source/games/minesweeper/engine/moves.js';
import { chartOf } from '../../../../source/games/minesweeper/engine/par/chart.js';
import { parOf } from '../../../../source/games/minesweeper/engine/par/par.js';
import { ziniMoves } from '../../../../source/games/minesweeper/engine/par/zini.js';
import * as library from '../../../../source/index.js';

type Mines = readonly (readonly boolean[])[];

const drawn = (...rows: string[]) => rows.map((row) => [...row].map((cell) => cell === '*'));

function clears(mines: Mines, moves: readonly Move[]) {
  let field = createField(mines);
  for (const move of moves) {
    const next = applyMove(field, move);
    if (next === field) return false;
    field = next;
  }
  return field.status === 'won';
}

/** By trying every click in every order, with the game's own rules. */
function fewestClicks(mines: Mines) {
  const seen = new Set<string>();
  for (let clicks = 0, fields = [createField(mines)]; ; clicks++) {
    if (fields.some(({ status }) => status === 'won')) return clicks;
    fields = fields.flatMap((field) =>
      mines.flatMap((cells, row) =>
        cells.flatMap((isMine, column) => {
          const kind = isMine ? 'flag' : field.board[row][column] === '#' ? 'reveal' : 'chord';
          const next = applyMove(field, { kind, row, column });
          const key = next.board.join();
          return !seen.has(key) && seen.add(key) ? [next] : [];
        }),
      ),
    );
  }
}

it('counts ZiNi greedily, and takes the first of a tie column by column', () => {
  expect(ziniMoves(chartOf(drawn('...', '.*.', '...')))).toEqual([
    { kind: 'reveal', row: 1, column: 0 },
    { kind: 'flag', row: 1, column: 1 },
    { kind: 'chord', row: 1, column: 0 },
    { kind: 'chord', row: 0, column: 1 },
    { kind: 'chord', row: 2, column: 1 },
  ]);
  expect(parOf(drawn('....', '....', '...*'))).toMatchObject({ zini: 1, par: 1 });
});

it('clears any board in par clicks, which is never above ZiNi or 3BV', () => {
  const random = createRandom('par');
  for (let board = 0; board < 150; board++) {
    const [width, height] = [2 + random.below(12), 2 + random.below(12)];
    const mines = placeMines({ width, height, mineCount: random.below((width * height) >> 1) }, random);
    const { zini, par, moves } = parOf(mines)!;
    expect(clears(mines, moves) && clears(mines, ziniMoves(chartOf(mines)))).toBe(true);
    expect(moves).toHaveLength(par);
    expect(par).toBeLessThanOrEqual(Math.min(zini, measure(mines).bbbv));
  }
});

it('finds the true fewest on small boards', () => {
  const random = createRandom('fewest');
  for (let board = 0; board < 12; board++) {
    const mines = placeMines({ width: 4, height: 3, mineCount: 1 + random.below(3) }, random);
    expect(parOf(mines)?.par).toBe(fewestClicks(mines));
  }
});

it('is 3% below ZiNi on Expert, and the same every time', () => {
  const boards = range(30).map((index) => placeMines(LEVELS.expert, createRandom(`p${index}`)));
  const found = boards.map((mines) => parOf(mines)!);
  expect(sum(found.map(({ par }) => par)) / sum(found.map(({ zini }) => zini))).toBeLessThan(0.97);
  expect(library.par({ mines: boards[0] })).toEqual({ ok: true, value: found[0] });
});

it('has none past 2,500 cells', () => {
  const board = (width: number) => placeMines({ width, height: 50, mineCount: 1 }, createRandom('large'));
  expect(parOf(board(50))).toBeDefined();
  expect(parOf(board(51))).toBeUndefined();
  expect(library.par({ mines: board(51) })).toMatchObject({ ok: false, error: { code: 'bad-argument' } });
});

it('estimates a lost game by the share that was cleared', () => {
  expect(estimatedMs(65_620, 11, 180)).toBe(1_073_782);
  expect(estimatedMs(500, 0, 180)).toBeUndefined();
});
