/** What a position would be under some more rules. Only the parts that they touch are counted again. */
import { type Result, fail, ok } from '../../../core/result.js';
import type { Obstacle } from './graph.js';
import { type Part, cellsOf, countPart } from './part.js';
import { type Around, type Budget, type Rule, UNDECIDED, aroundOf, spend } from './rules.js';
import type { SolvedPosition } from './survey.js';
import { type Tally, joinAll, logTotal, outsideWeights, tallyOf } from './tally.js';

export const NO_PART = -1;

/** An exactly counted position, ready for suppositions. */
export type Study = SolvedPosition & {
  readonly logLayouts: number;
  readonly around: Around;
  readonly frontierCells: readonly number[];
  /** The index of each cell's part, or `NO_PART`. */
  readonly partOf: readonly number[];
  /** The untouched parts joined, by the list of those touched. */
  readonly rests: Map<string, Tally>;
  readonly budget: Budget;
};

/** One way in which the supposed rules can hold. */
export type Outcome = {
  readonly chance: number;
  readonly tally: Tally;
  /** The weight of the rest of the board for each entry of the tally. */
  readonly weights: readonly number[];
};

export type Supposition = {
  readonly part: Part;
  /** The indexes of the parts that went into it, and the others joined. */
  readonly touched: readonly number[];
  readonly rest: Tally;
  /** How many cells are still outside every rule. */
  readonly outside: number;
  readonly outcomes: readonly Outcome[];
};

export function studyOf(position: SolvedPosition, logLayouts: number, budget: Budget): Study {
  const { view, marks, frontier, risks, safe, mines } = position;
  const partOf = new Array<number>(marks.length).fill(NO_PART);
  const frontierCells: number[] = [];
  frontier.parts.forEach((part, index) => {
    for (const cell of cellsOf(part)) {
      partOf[cell] = index;
      if (marks[cell] === UNDECIDED) frontierCells.push(cell);
    }
  });
  const around = aroundOf(view);
  const rests = new Map<string, Tally>();
  return {
    view,
    marks,
    frontier,
    risks,
    safe,
    mines,
    logLayouts,
    around,
    frontierCells,
    partOf,
    rests,
    budget,
  };
}

export function undecidedAround({ around, marks }: Study, cell: number): number[] {
  return around(cell).filter((next) => marks[next] === UNDECIDED);
}

function restWithout({ frontier, rests, budget }: Study, touched: readonly number[]): Tally {
  const key = touched.join();
  let rest = rests.get(key);
  if (!rest) {
    rest = joinAll(frontier.tallies.filter((_, index) => !touched.includes(index)));
    rests.set(key, rest);
  }
  spend(budget, rest.logs.length ** 2 + frontier.parts.length);
  return rest;
}

/** The rules must share no cell with each other. */
export function suppose(study: Study, rules: readonly Rule[]): Result<Supposition, Obstacle> {
  const { frontier, partOf, budget } = study;
  if (budget.steps < 0) return fail({ key: 'tooBig' });
  const touched: number[] = [];
  let outside = frontier.outside.length;
  for (const { cells } of rules) {
    for (const cell of cells) {
      const index = partOf[cell];
      if (index === NO_PART) outside--;
      else if (!touched.includes(index)) touched.push(index);
    }
  }
  touched.sort((one, other) => one - other);
  const counted = countPart(
    ([] as Rule[]).concat(...touched.map((index) => frontier.parts[index].rules), rules),
    budget,
  );
  if (!counted.ok) return counted;
  const part = counted.value;
  const rest = restWithout(study, touched);

  const { least, most, firstEnd } = part.graph;
  const fewest = Math.min(...least.slice(firstEnd));
  const weights: number[] = [];
  for (let mines = fewest, last = Math.max(...most.slice(firstEnd)); mines <= last; mines++) {
    weights.push(logTotal(rest, outsideWeights(rest, outside, frontier.mines - mines)));
  }
  const outcomes: Outcome[] = [];
  for (let end = firstEnd; end < least.length; end++) {
    const tally = tallyOf(part, end);
    const own = weights.slice(least[end] - fewest, most[end] - fewest + 1);
    const log = logTotal(tally, own);
    if (log > -Infinity) outcomes.push({ chance: Math.exp(log - study.logLayouts), tally, weights: own });
  }
  return ok({ part, touched, rest, outside, outcomes });
}
