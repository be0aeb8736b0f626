/** Cuts a deduction into links, and joins deductions into a step. */
import { type Position, distance, samePosition, toIndex, toPosition } from '../../../../core/grid.js';
import { type Premises, decidedBy, minesLeftOn } from '../../solver/deduction.js';
import { countPart, waysOf } from '../../solver/part.js';
import { type Marks, type Rule, UNDECIDED, cellsMarked, groupRules, ruleAt } from '../../solver/rules.js';
import { type Proof, markFound, pairProofs, singleProofs } from '../../solver/simple.js';
import type { View } from '../../solver/view.js';
import { leadingTo } from './abridge.js';
import { tellByBounds } from './bounds.js';
import { type Named, endsOf } from './classify.js';
import { clueOf, linkParts, lowest, placed } from './places.js';
import { bestOf, namedSteps } from './simplest.js';
import { LETTERS, type Link, type Step } from './step.js';

function plainLink(view: View, proof: Proof): Link {
  const { rules } = proof;
  const shared = rules[0].cells.filter((cell) => rules.every(({ cells }) => cells.includes(cell)));
  return { kind: rules.length === 1 ? 'single' : 'pair', ...linkParts(view, rules, shared, proof) };
}

/** What the same numbers still ask for, now that more is marked. */
export function rulesLeft(view: View, marks: Marks, rules: readonly Rule[]): Rule[] {
  return rules.map(({ at }) => ruleAt(view, marks, at)).filter(({ cells }) => cells.length > 0);
}

export function plainProofs(rules: readonly Rule[], withPairs: boolean): Proof[] {
  const singles = singleProofs(rules);
  return singles.length > 0 || !withPairs ? singles : pairProofs(rules);
}

// Tells a step by supposing the opposite of a cell, and following the numbers until one cannot be met.

function refute(premises: Premises, rules: readonly Rule[], cell: number): Link[] | undefined {
  const { view } = premises;
  const marks = premises.marks.slice();
  const isMine = premises.risks[cell] === 0;
  const [asSafe, asMine] = [
    { safe: [cell], mines: [] },
    { safe: [], mines: [cell] },
  ];
  const [supposed, truth] = isMine ? [asMine, asSafe] : [asSafe, asMine];
  markFound(marks, supposed);
  const links: Link[] = [
    { kind: 'suppose', isMine, isSupposed: true, ...linkParts(view, [], [cell], supposed) },
  ];
  for (;;) {
    const now = rules.map(({ at }) => ruleAt(view, marks, at));
    const broken = now.find(({ need, cells }) => need < 0 || need > cells.length);
    if (broken) {
      const hasTooMany = broken.need < 0;
      const parts = linkParts(view, [broken], hasTooMany ? [] : broken.cells);
      return [
        ...leadingTo([...links, { kind: 'clash', hasTooMany, isSupposed: true, ...parts }]),
        { kind: 'refuted', ...linkParts(view, [], [], truth) },
      ];
    }
    const proof = plainProofs(rulesLeft(view, marks, rules), true).at(0);
    if (!proof) return undefined;
    links.push({ ...plainLink(view, proof), isSupposed: true });
    markFound(marks, proof);
  }
}

/** The other cells that touch just the same of a refutation's numbers, so that it need not be told for each. */
function alikeLinks({ view, marks }: Premises, refutation: readonly Link[]): Link[] {
  const [supposed] = refutation[0].cells;
  const numbers = refutation.flatMap((link) => link.numbers);
  const touched = (cell: Position): string => numbers.map((at) => distance(at, cell) === 1).join();
  const beside = numbers.find((at) => distance(at, supposed) === 1) ?? numbers[0];
  const alike = ruleAt(view, marks, toIndex(view, beside)).cells.filter((cell) => {
    const at = toPosition(view, cell);
    return touched(at) === touched(supposed) && !samePosition(at, supposed);
  });
  const found = refutation[0].mines.length > 0 ? { safe: alike } : { mines: alike };
  return alike.length > 0 ? [{ kind: 'alike', ...linkParts(view, [], [], found) }] : [];
}

/** The shortest refutation for any cell of the proof, if one number or two at a time reach one. */
function tellBySupposing(premises: Premises, { rules, safe, mines }: Proof): Link[] | undefined {
  const refutations = [...safe, ...mines].map((cell) => refute(premises, rules, cell));
  const shortest = lowest(
    refutations.filter((links) => links !== undefined),
    (links) => [links.length],
  );
  return shortest && [...shortest, ...alikeLinks(premises, shortest)];
}

/** Nobody follows more numbers than this one by one. */
const MOST_TOLD = LETTERS.length;
const REGION_STEPS = 100_000;

function cellsUnder(rules: readonly Rule[]): number[] {
  return rules.flatMap(({ cells }) => cells);
}

function regionLinks({ view }: Premises, rules: readonly Rule[]): Link[] {
  return groupRules(rules).flatMap((group): Link[] => {
    const part = countPart(group, { steps: REGION_STEPS });
    if (!part.ok) return [];
    const { graph } = part.value;
    const least = graph.least[graph.firstEnd];
    const most = least + waysOf(part.value).length - 1;
    return [{ kind: 'region', least, most, ...linkParts(view, group, cellsUnder(group)) }];
  });
}

function linksOf(premises: Premises, named: Named): Link[] {
  const { view, marks } = premises;
  const { kind, rules } = named;
  const all = (): ReturnType<typeof linkParts> => linkParts(view, rules, cellsUnder(rules), named);
  if (kind === 'single') return [plainLink(view, named)];
  // Where one cell is wanted, the numbers that decide it may first decide others more simply.
  const simpler = rules.length > MOST_TOLD ? undefined : plainProofs(rules, kind !== 'pair').at(0);
  if (simpler) return [plainLink(view, simpler)];
  if (kind === 'pair' && rules.length === 2) return [plainLink(view, named)];
  if (kind === 'pair') {
    const reduce: Link[] = named.reducesTo ? [{ ...all(), kind: 'reduce', safe: [], mines: [] }] : [];
    return [...reduce, ...endsOf(rules).map((end) => plainLink(view, end))];
  }
  const minesLeft = kind === 'count' ? minesLeftOn(premises) : undefined;
  const cases: Link = { kind: 'cases', minesLeft, ...all() };
  if (rules.length > MOST_TOLD) return [cases];
  if (minesLeft === undefined)
    return tellByBounds(view, rules) ?? tellBySupposing(premises, named) ?? [cases];
  const counter = { at: -1, cells: cellsMarked(marks, UNDECIDED), need: minesLeft };
  return tellByBounds(view, rules, counter) ?? [...regionLinks(premises, rules), cases];
}

/** A deduction, and how it is told. */
export type Wave = { readonly named: Named; readonly links: readonly Link[] };

/** Tells a deduction, and marks on the ground what its links find: at least one cell, but not always all. */
export function tellStage(premises: Premises, named: Named): Wave {
  const links = linksOf(premises, named);
  for (const link of links.filter(({ isSupposed }) => !isSupposed)) {
    const [safe, mines] = [link.safe, link.mines].map((cells) =>
      cells.map((at) => toIndex(premises.view, at)),
    );
    markFound(premises.marks, { safe, mines });
  }
  return { named, links };
}

/** Stages told one after another from the `premises`, under the name of one of them. */
export function joinStages(
  { view, marks }: Premises,
  stages: readonly Wave[],
  { pattern, reducesTo }: Named,
): Step {
  const links = stages.flatMap((stage) => stage.links);
  const numbers = new Set(stages.flatMap(({ named }) => named.rules.map(({ at }) => at)));
  const rules = [...numbers].map((at) => ruleAt(view, marks, at));
  const sure = links.filter(({ isSupposed }) => !isSupposed);
  const [safe, mines] = (['safe', 'mines'] as const).map((key) =>
    placed(
      view,
      sure.flatMap((link) => link[key].map((at) => toIndex(view, at))),
    ),
  );
  return {
    pattern,
    ...(reducesTo && { reducesTo }),
    numbers: rules.map((rule) => clueOf(view, rule)),
    cells: placed(view, cellsUnder(rules)),
    safe,
    mines,
    links,
  };
}

/** The deduction, told until every one of its cells has its reason. */
export function stepOf(start: Premises, named: Named): Step {
  const premises = { ...start, marks: start.marks.slice() };
  const { view, marks } = premises;
  const stages: Wave[] = [];
  for (let next: Named | undefined = named; next;) {
    stages.push(tellStage(premises, next));
    const left = new Set(decidedBy(named).filter((cell) => marks[cell] === UNDECIDED));
    next = bestOf(premises, namedSteps(premises, left, rulesLeft(view, marks, named.rules)));
  }
  return joinStages(start, stages, named);
}
