/** Whether one cell is safe, a mine or undecided, with the whole chain of reasons that leads to it. */
import { type Position, samePosition, toIndex, toPosition } from '../../../../core/grid.js';
import { type Premises, isCertain, provable, realPremises } from '../../solver/deduction.js';
import {
  MINED,
  type Rule,
  SAFE,
  UNDECIDED,
  aroundOf,
  overlapsIn,
  readRules,
  ruleAt,
} from '../../solver/rules.js';
import { type Proof, markFound } from '../../solver/simple.js';
import { circleAround, trimProof } from '../../solver/smallest-set.js';
import { UNKNOWN, type View } from '../../solver/view.js';
import type { Named } from './classify.js';
import { clueOf, lowest, placed } from './places.js';
import { bestOf, namedSteps } from './simplest.js';
import { type CellAnswer, type Link, PATTERNS, type Step } from './step.js';
import { type Wave, joinStages, plainProofs, rulesLeft, tellStage } from './tell.js';

/** A chain of single numbers is looked for this close before pairs are, and then both further out. */
const SEARCHES = [
  { reach: 1, withPairs: false },
  { reach: 12, withPairs: false },
  { reach: 12, withPairs: true },
  { reach: 64, withPairs: false },
  { reach: 64, withPairs: true },
];

/** Few numbers that decide the cell one or two at a time, if some near it do. */
function plainChain(
  { view, marks: known }: Premises,
  rules: readonly Rule[],
  cell: number,
): Proof | undefined {
  const overlaps = overlapsIn(rules);
  const beside = rules.filter(({ cells }) => cells.includes(cell));
  for (const { reach, withPairs } of SEARCHES) {
    const prove = (some: readonly Rule[]): Proof | undefined => {
      const marks = known.slice();
      while (marks[cell] === UNDECIDED) {
        const proofs = plainProofs(rulesLeft(view, marks, some), withPairs);
        if (proofs.length === 0) return undefined;
        for (const proof of proofs) markFound(marks, proof);
      }
      return { rules: some, safe: [], mines: [] };
    };
    const proof = prove(circleAround(beside, overlaps, reach));
    if (proof) return trimProof(proof, prove);
  }
  return undefined;
}

function finds(link: Link, at: Position): boolean {
  return !link.isSupposed && [...link.safe, ...link.mines].some((found) => samePosition(found, at));
}

/** The deductions that lead to a certain cell, in order. The last ends with the link that finds it. */
export function stagesTo(start: Premises, cell: number): Wave[] {
  const premises = { ...start, marks: start.marks.slice() };
  const { view, marks } = premises;
  const at = toPosition(view, cell);
  const target = new Set([cell]);
  const all = readRules(view, marks);
  const { rules } = plainChain(premises, all, cell) ?? namedSteps(premises, target, all)[0];
  const stages: Wave[] = [];
  while (marks[cell] === UNDECIDED) {
    const left = rulesLeft(view, marks, rules);
    const steps = namedSteps(premises, provable(premises), left);
    const direct = steps.filter(({ safe, mines }) => safe.includes(cell) || mines.includes(cell));
    const isFar = direct.length === 0 && steps[0].kind === 'count';
    const choices = direct.length > 0 ? direct : isFar ? namedSteps(premises, target, left) : steps;
    const { named, links } = tellStage(premises, bestOf(premises, choices, at) ?? choices[0]);
    const last = links.findIndex((link) => finds(link, at));
    stages.push({ named, links: last < 0 ? links : links.slice(0, last + 1) });
  }
  return stages;
}

/** The last of those that are hardest to see. */
export function hardestOf(steps: readonly Named[]): Named {
  return lowest(steps.toReversed(), ({ pattern }) => [-PATTERNS.indexOf(pattern)]) ?? steps[0];
}

/** The cell must be certain. A flag on it proves nothing. */
export function stepTo(known: Premises, cell: number): Step {
  const premises = { ...known, marks: known.marks.with(cell, UNDECIDED) };
  const stages = stagesTo(premises, cell);
  return joinStages(premises, stages, hardestOf(stages.map(({ named }) => named)));
}

export function answerFor(premises: Premises, cell: number): CellAnswer {
  const { view, risks, exact } = premises;
  const at = toPosition(view, cell);
  const around = aroundOf(view)(cell);
  if (view.cells[cell] !== UNKNOWN) {
    const hidden = around.filter((next) => view.cells[next] === UNKNOWN);
    return { kind: 'open', cell: at, value: view.cells[cell], hidden: placed(view, hidden) };
  }
  if (isCertain(premises, cell))
    return { kind: risks[cell] === 0 ? 'safe' : 'mine', cell: at, step: stepTo(premises, cell) };
  // Whatever can be proved is left out, so that the choice that is told is a real one.
  const marks = premises.marks.slice();
  for (const other of provable(premises)) marks[other] = risks[other] === 0 ? SAFE : MINED;
  const rules = around
    .filter((next) => view.cells[next] !== UNKNOWN)
    .map((next) => ruleAt(view, marks, next));
  const rule = lowest(rules, ({ cells }) => [cells.length]);
  const beside = rule && { number: clueOf(view, rule), cells: placed(view, rule.cells) };
  return { kind: 'undecided', cell: at, risk: risks[cell], exact, beside };
}

export function explainCell(view: View, flags: readonly Position[], cell: Position): CellAnswer {
  return answerFor(realPremises(view, flags), toIndex(view, cell));
}
