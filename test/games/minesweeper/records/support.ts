/** Minesweeper results whose boards and moves are real, so that they have figures and can be reviewed. */
import type { Finished } from '../../../../source/store/results.js';
import { range } from '../../../../source/core/lists.js';
import { LEVELS, type Level } from '../../../../source/games/minesweeper/constants.js';
import { makeCode } from '../../../../source/games/minesweeper/formats/code.js';
import { deal, play, startGame } from '../../../../source/index.js';
import { makeResult } from '../../../support/records.js';

function valueOf<Value>(result: { ok: true; value: Value } | { ok: false }): Value {
  if (!result.ok) throw new Error(JSON.stringify(result));
  return result.value;
}

/** A board and the reveals that clear it, from its first cell and then in reading order. */
export function clearedBoard(level: Level, seed: string) {
  const shape = LEVELS[level];
  const layout = valueOf(deal(level, { seed }));
  const cells = range(shape.height).flatMap((row) => range(shape.width).map((column) => ({ row, column })));
  const typed = ({ row, column }: { row: number; column: number }) => `${row + 1} ${column + 1}`;
  let game = valueOf(startGame(layout));
  const reveals = [layout.start!, ...cells].filter((cell) => {
    const before = game;
    if (!layout.mines[cell.row][cell.column]) game = valueOf(play(game, { kind: 'reveal', ...cell }));
    return game !== before;
  });
  return {
    variant: `${level}/no-guess`,
    puzzle: { ...shape, deal: 'no-guess', seed, board: makeCode(layout) },
    reveals: reveals.map(typed),
    mine: typed(cells.find(({ row, column }) => layout.mines[row][column])!),
  };
}

/** A loss hits a mine halfway. The moves are evenly spread over `elapsedMs`. */
export function minesResult(
  { variant, puzzle, reveals, mine }: ReturnType<typeof clearedBoard>,
  { usesFlag = false, ...fields }: Partial<Finished> & { usesFlag?: boolean } = {},
): Finished {
  const { elapsedMs = 10_000, outcome = 'won' } = fields;
  const half = reveals.slice(0, (reveals.length + 1) >> 1);
  const moves = outcome === 'won' ? [...reveals] : fields.gaveUp ? half : [...half, mine];
  if (usesFlag && outcome === 'won') moves.splice(1, 0, `f ${mine}`);
  const times = moves.map((_, index) => Math.round((elapsedMs * index) / Math.max(1, moves.length - 1)));
  return makeResult({ game: 'mines', variant, puzzle, moves, times, elapsedMs, ...fields });
}
