import fc from 'fast-check';
import { toPosition } from '../../../../source/core/grid.js';
import type { Layout, Mines } from '../../../../source/games/minesweeper/buscaminas.js';
import { dealMines } from '../../../../source/games/minesweeper/dealing/deal.js';
import type { Recording } from '../../../../source/games/minesweeper/engine/recording.js';
import { parseBoard } from '../../../../source/games/minesweeper/formats/board.js';
import { rawvfPieces } from '../../../../source/games/minesweeper/formats/make-rawvf.js';

export function minesOf(...rows: string[]): Mines {
  return rows.map((row) => [...row].map((cell) => cell === '*'));
}

/** The layout in some content, or else its problem. */
export function read(content: string | Uint8Array) {
  const parsed = parseBoard(typeof content === 'string' ? Buffer.from(content) : content);
  return parsed.ok ? parsed.value : parsed.error;
}

/** Boards of any density, with and without a first cell. */
export const layouts: fc.Arbitrary<Layout> = fc
  .tuple(fc.integer({ min: 2, max: 40 }), fc.integer({ min: 2, max: 20 }), fc.nat(), fc.nat(), fc.boolean())
  .map(([width, height, count, first, hasStart]) => {
    const shape = { width, height, mineCount: count % (width * height) };
    const start = toPosition(shape, first % (width * height));
    const mines = dealMines(shape, 'safe', start, String(count))!;
    return hasStart ? { mines, start } : { mines };
  });

export const makeRawvf = (recording: Recording) => [...rawvfPieces(recording)].join('');
