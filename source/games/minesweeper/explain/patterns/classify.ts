/** Gives a deduction the most specific name that fits it. */
import type { Deduction, Premises } from '../../solver/deduction.js';
import { type Rule, ruleAt } from '../../solver/rules.js';
import { type Proof, pairProofs } from '../../solver/simple.js';
import { diagramOf } from './diagrams.js';
import type { Pattern } from './names.js';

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
