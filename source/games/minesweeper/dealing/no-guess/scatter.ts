/** What every no-guess deal starts from and ends with. */
import { type Position, type Size, makeGrid } from '../../../../core/grid.js';
import type { Random } from '../../../../core/random.js';
import type { Mines } from '../../buscaminas.js';
import type { Playthrough } from './playthrough.js';

/** The cells in rings round the first one, and each cell's place in that order. */
export type Route = { readonly cells: Int32Array; readonly places: Int32Array };

export function routeFrom(start: Position, { width, height }: Size, play: Playthrough): Route {
  const cells = new Int32Array(width * height);
  const places = new Int32Array(play.state.length);
  for (let ring = 0, place = 0; place < cells.length; ring++) {
    for (let row = Math.max(0, start.row - ring); row <= Math.min(height - 1, start.row + ring); row++) {
      const whole = Math.abs(row - start.row) === ring;
      const first = whole ? Math.max(0, start.column - ring) : start.column - ring;
      const last = Math.min(width - 1, start.column + ring);
      for (let column = first; column <= last; column += whole ? 1 : 2 * ring) {
        if (column < 0) continue;
        cells[place] = play.cellAt(row, column);
        places[cells[place]] = place++;
      }
    }
  }
  return { cells, places };
}

/** Mines at random on all but the first `clear` cells of the route, with the first cell open. */
export function scatter(
  play: Playthrough,
  { cells }: Route,
  clear: number,
  mineCount: number,
  random: Random,
): void {
  for (let place = 0, left = mineCount; place < cells.length; place++) {
    const mine = place >= clear && random.below(cells.length - place) < left ? 1 : 0;
    play.hide(cells[place], mine);
    left -= mine;
  }
  play.learn(cells[0], 0, 0);
}

/** A cell next to this one, or itself, or now and then one further. */
export function drawNear(play: Playthrough, cell: number, random: Random): number {
  const reach = random.below(4) === 0 ? 2 : 1;
  const step = (): number => random.below(2 * reach + 1) - reach;
  return cell + step() * play.stride + step();
}

export function minesIn(play: Playthrough, size: Size): Mines {
  return makeGrid(size, (row, column) => play.mine[play.cellAt(row, column)] === 1);
}
