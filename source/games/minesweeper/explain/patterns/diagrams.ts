/** The drawings of the named patterns, and finding one in any rotation or mirror. */
import { type Grid, type Size, neighbours, sizeOf, toIndex, toPosition } from '../../../../core/grid.js';
import type { Rule } from '../../solver/rules.js';
import type { Pattern } from './names.js';

/** `isCut` where a wall or an open cell stands in place of a safe end. */
export type Diagram = { readonly pattern: Pattern; readonly isCut: boolean };

type Drawings = readonly (readonly [Pattern, ...string[]])[];

/** `/` parts rows. A digit is a number less its known mines; `#`, `S` (safe) and `M` (mine) are hidden. */
const WHOLE: Drawings = [
  ['1-1', '11./##S', '11S/##S'],
  ['1-2', '12./##M', '.12./S##M', '..M/14M/##M'],
  ['1-2-1', '.121./SMSMS'],
  ['1-2-2-1', '.1221./SSMMSS'],
  ['hole', 'SSS/#1#/.1.', 'SSS/.1./#1#', 'SSS/.1S/.##/.1.'],
  ['triangle', 'SSS/#1#/#1.', 'SSS/#1#/#2./M..', 'SSS/#2#/#3./M..', 'S##M/S24./S#.M'],
  ['corner', 'S##M/.13#/..1#/...S', 'M##S/.22#/..2#/...M'],
];

const CUT: Drawings = [
  ['1-2-1', '121./MSMS', '121/MSM'],
  ['1-2-2-1', '1221./SMMSS', '1221/SMMS'],
];

/** The same for rules that differ only in where on a board they lie. */
function signature(size: Size, rules: readonly Rule[]): string {
  const sorted = rules.toSorted((one, other) => one.at - other.at);
  const origin = toPosition(size, sorted[0].at);
  const offset = (cell: number): string =>
    `${Math.floor(cell / size.width) - origin.row},${(cell % size.width) - origin.column}`;
  return sorted
    .map(({ at, need, cells }) => `${offset(at)}=${need}:${cells.map(offset).join(' ')}`)
    .join('/');
}

function orientations(grid: Grid<string>): Grid<string>[] {
  const transposed = grid[0].map((_, column) => grid.map((row) => row[column]));
  return [grid, transposed]
    .flatMap((each) => [each, each.toReversed()])
    .flatMap((each) => [each, each.map((row) => row.toReversed())]);
}

/** Each diagram in its eight rotations and mirrors. */
function gridsOf(texts: readonly string[]): Grid<string>[] {
  return texts.flatMap((text) => orientations(text.split('/').map((row) => row.split(''))));
}

export function drawingsOf(wanted: Pattern): Grid<string>[] {
  return WHOLE.flatMap(([pattern, ...texts]) => (pattern === wanted ? gridsOf(texts) : []));
}

/** What the digits of a drawing say, by the drawing's own indexes. */
export function rulesDrawn(grid: Grid<string>): Rule[] {
  const size = sizeOf(grid);
  const signs = grid.flat();
  return signs.flatMap((sign, at) => {
    const around = neighbours(size, toPosition(size, at)).map((next) => toIndex(size, next));
    const cells = around.filter((cell) => '#SM'.includes(signs[cell]));
    return /\d/.test(sign) ? [{ at, cells, need: Number(sign) }] : [];
  });
}

function entriesOf(drawings: Drawings, isCut: boolean): [string, Diagram][] {
  return drawings.flatMap(([pattern, ...texts]) =>
    gridsOf(texts).map((grid): [string, Diagram] => [
      signature(sizeOf(grid), rulesDrawn(grid)),
      { pattern, isCut },
    ]),
  );
}

let diagrams: Map<string, Diagram> | undefined;

export function diagramOf(size: Size, rules: readonly Rule[]): Diagram | undefined {
  diagrams ??= new Map([...entriesOf(WHOLE, false), ...entriesOf(CUT, true)]);
  return diagrams.get(signature(size, rules));
}
