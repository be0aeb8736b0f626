/** The solver at play. The mines are consulted only to learn what an opened cell shows. */
import { type Position, toIndex } from '../../../core/grid.js';
import { type Mines, countAdjacentMines, shapeOf } from '../buscaminas.js';
import { aroundOf } from './around.js';
import { chooseGuess } from './guess.js';
import { survey } from './survey.js';
import { UNKNOWN, type View } from './view.js';

/** Plays a dealt board from its first cell to the end, and tells whether it was won. */
export function playOut(mines: Mines, start: Position): boolean {
  const shape = shapeOf(mines);
  const cells = new Int8Array(shape.width * shape.height).fill(UNKNOWN);
  const view: View = { ...shape, cells };
  const around = aroundOf(shape);
  const flagged = new Uint8Array(cells.length);
  /** Numbers to look at again, because something next to them has changed. */
  const pending: number[] = [];
  let safeLeft = cells.length - shape.mineCount;

  const wake = (cell: number): void => {
    for (const next of around(cell)) if (cells[next] > 0) pending.push(next);
  };
  const open = (cell: number): boolean => {
    const row = Math.floor(cell / shape.width);
    const column = cell % shape.width;
    if (mines[row][column]) return false;
    cells[cell] = countAdjacentMines(mines, row, column);
    safeLeft--;
    wake(cell);
    pending.push(cell);
    return true;
  };
  // Safe cells lead to the same position in whatever order they open, so the plain ones skip the solver.
  const playSingles = (): void => {
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      let need = cells[at];
      let room = 0;
      for (const cell of around(at)) {
        if (flagged[cell]) need--;
        else if (cells[cell] === UNKNOWN) room++;
      }
      if (room === 0 || (need > 0 && need < room)) continue;
      for (const cell of around(at)) {
        if (flagged[cell] || cells[cell] !== UNKNOWN) continue;
        if (need === 0) open(cell);
        else {
          flagged[cell] = 1;
          wake(cell);
        }
      }
    }
  };

  let next: readonly number[] = [toIndex(shape, start)];
  while (next.length > 0 && next.every(open)) {
    playSingles();
    if (safeLeft === 0) return true;
    const position = survey(view);
    if (!position.ok) throw new Error('A dealt board cannot be impossible');
    const guess = position.value.safe.length === 0 ? chooseGuess(position.value) : undefined;
    next = guess ? [guess.cell] : position.value.safe;
  }
  return false;
}
