/** Gives a deduction the most specific name that fits it. */
import { type Grid, type Size, neighbours, sizeOf, toIndex, toPosition } from '../../../../core/grid.js';
import type { Deduction, Premises } from '../../solver/deduction.js';
import { type Rule, ruleAt } from '../../solver/rules.js';
import { type Proof, pairProofs } from '../../solver/simple.js';
import type { Pattern } from './step.js';

// The drawings of the named patterns, and finding one in any rotation or mirror.

/** `isCut` where a wall or an open cell stands in place of a safe end. */
type Diagram = { readonly pattern: Pattern; readonly isCut: boolean };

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

// eslint-disable-next-line no-restricted-syntax -- It only saves work, and changes no answer.
let diagrams: Map<string, Diagram> | undefined;

function diagramOf(size: Size, rules: readonly Rule[]): Diagram | undefined {
  diagrams ??= new Map([...entriesOf(WHOLE, false), ...entriesOf(CUT, true)]);
  return diagrams.get(signature(size, rules));
}

/** A pair that is one end of a 1-2-1 or a 1-2-2-1 has grown to the whole row. */
export type Named = Deduction & {
  readonly pattern: Pattern;
  readonly reducesTo?: Pattern;
  /** It is just as a diagram draws it. */
  readonly isDrawn: boolean;
};

type Seen = Pick<Premises, 'view' | 'marks'>;

const REDUCIBLE: readonly Pattern[] = ['1-1', '1-2', '1-2-1', '1-2-2-1'];

/** The 1-2 at each end of a row. */
export function endsOf(row: readonly Rule[]): Proof[] {
  return [row.slice(0, 2), row.slice(-2)].flatMap(pairProofs);
}

function rowThrough({ view, marks }: Seen, [two, one]: readonly Rule[]): Deduction | undefined {
  const stride = two.at - one.at;
  if (two.need !== 2 || one.need !== 1 || ![1, view.width].includes(Math.abs(stride))) return undefined;
  const row = [one, two];
  for (let at = two.at + stride; row.length < 4 && view.cells[at] > 0; at += stride) {
    row.push(ruleAt(view, marks, at));
    if (!diagramOf(view, row)?.pattern.startsWith('1-2-')) continue;
    const rules = stride > 0 ? row : row.toReversed();
    const mines = endsOf(rules).flatMap((end) => end.mines);
    const safe = [...new Set(rules.flatMap(({ cells }) => cells))].filter((cell) => !mines.includes(cell));
    return { kind: 'pair', rules, safe, mines };
  }
  return undefined;
}

export function namedSingle({ rules, safe, mines }: Proof): Named {
  return { kind: 'single', rules, safe, mines, pattern: 'single', isDrawn: true };
}

export function classify(premises: Seen, found: Deduction): Named {
  const { view } = premises;
  if (found.kind === 'single') return namedSingle(found);
  if (found.kind === 'count') return { ...found, pattern: 'count', isDrawn: true };
  if (found.kind === 'set') {
    const isCorner = found.rules.length === 3 && diagramOf(view, found.rules)?.pattern === 'corner';
    return { ...found, pattern: isCorner ? 'corner' : 'chain', isDrawn: isCorner };
  }
  const deduction = rowThrough(premises, found.rules) ?? found;
  const diagram = diagramOf(view, deduction.rules);
  const pattern = diagram?.pattern ?? (deduction.mines.length === 0 ? '1-1' : '1-2');
  const isDrawn = diagram?.isCut === false;
  const isReduced = deduction.rules.some(({ at, need }) => view.cells[at] !== need);
  return isReduced && REDUCIBLE.includes(pattern)
    ? { ...deduction, pattern: 'reduction', reducesTo: pattern, isDrawn }
    : { ...deduction, pattern, isDrawn };
}
