import { type Position, toIndex } from '../../../../../source/core/grid.js';
import { range } from '../../../../../source/core/lists.js';
import { type Mines, shapeOf } from '../../../../../source/games/minesweeper/buscaminas.js';
import { analyse } from '../../../../../source/games/minesweeper/solver/solve.js';
import type { View } from '../../../../../source/games/minesweeper/solver/view.js';
import { needsNoGuess } from '../no-guess/checker.js';

/** The position at each deep step, by the game's solver and not the dealer's search. Nothing if it takes a guess. */
export function deepSteps(mines: Mines, start: Position): View[] | undefined {
  const shape = shapeOf(mines);
  const steps: View[] = [];
  const indexes = (cells: readonly Position[]): number[] => cells.map((at) => toIndex(shape, at));
  const isWon = needsNoGuess(mines, start, {
    whenStuck(cells) {
      const view = { ...shape, cells: cells.slice() };
      const analysis = analyse(view);
      if (!analysis.ok) throw new Error('A dealt board cannot be impossible');
      steps.push(view);
      return { safe: indexes(analysis.value.safe), mines: indexes(analysis.value.mines) };
    },
  });
  return isWon ? steps : undefined;
}

/** Whether some cell is safe whatever the mine counter says. */
export function needsNoCount(view: View): boolean {
  const safeByCount = range(view.cells.length).flatMap((mineCount) => {
    const analysis = analyse({ ...view, mineCount });
    return analysis.ok ? [analysis.value.safe.map((at) => toIndex(view, at))] : [];
  });
  return safeByCount[0].some((cell) => safeByCount.every((safe) => safe.includes(cell)));
}
