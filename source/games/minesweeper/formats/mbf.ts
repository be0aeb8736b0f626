/** Minesweeper Arbiter's board file: width, height, a 16-bit mine count, then x and y of each mine. */
import { makeGrid } from '../../../core/grid.js';
import { fail, ok } from '../../../core/result.js';
import { type Layout, shapeOf } from '../buscaminas.js';
import { type Parsed, checkLayout, sizeProblem } from './problem.js';

const HEADER_BYTES = 4;
const MAX_MBF_SIDE = 255;
const SPACE = 0x20;

/** Whether its header could be an MBF's and no text's, and its length is not far from it. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  const cellCount = bytes[0] * bytes[1];
  if (bytes.length <= HEADER_BYTES) return true;
  if (bytes[2] >= SPACE) return false;
  return bytes[2] * 256 + bytes[3] <= cellCount && bytes.length <= HEADER_BYTES + 2 * cellCount;
}

export function parseMbf(bytes: Uint8Array): Parsed<Layout> {
  const found = bytes.length;
  const expected = HEADER_BYTES + (found < HEADER_BYTES ? 0 : 2 * (bytes[2] * 256 + bytes[3]));
  if (found !== expected) return fail({ key: 'mbf-length', found, expected });
  const size = { width: bytes[0], height: bytes[1] };
  const problem = sizeProblem(size);
  if (problem) return fail(problem);
  const mines = makeGrid(size, () => false);
  for (let offset = HEADER_BYTES; offset < found; offset += 2) {
    const column = bytes[offset];
    const row = bytes[offset + 1];
    const where = { byte: offset + 1, row: row + 1, column: column + 1 };
    if (column >= size.width || row >= size.height) return fail({ key: 'mbf-mine-outside', ...where });
    if (mines[row][column]) return fail({ key: 'mbf-mine-repeated', ...where });
    mines[row][column] = true;
  }
  return checkLayout(mines);
}

export function makeMbf({ mines }: Layout): Parsed<Uint8Array> {
  const { width, height, mineCount } = shapeOf(mines);
  if (Math.max(width, height) > MAX_MBF_SIDE) {
    return fail({ key: 'mbf-too-large', width, height, mostSide: MAX_MBF_SIDE });
  }
  const bytes = [width, height, mineCount >> 8, mineCount & 0xff];
  mines.forEach((cells, row) => cells.forEach((mine, column) => mine && bytes.push(column, row)));
  return ok(Uint8Array.from(bytes));
}
