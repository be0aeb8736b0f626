/** A reader who believes nothing: it checks each link by enumeration, from the numbers cited and the links before. */
import { type Position, toIndex } from '../../../../source/core/grid.js';
import { sum } from '../../../../source/core/lists.js';
import {
  type Group,
  type Link,
  foundIn,
} from '../../../../source/games/minesweeper/explain/patterns/step.js';
import type { Premises } from '../../../../source/games/minesweeper/solver/deduction.js';
import { MINED, UNDECIDED, cellsMarked } from '../../../../source/games/minesweeper/solver/rules.js';
import { touching } from '../solver/positions.js';

/** The cells hold from `least` to `most` mines. */
type Fact = { cells: number[]; least: number; most: number };

const exactly = (cells: number[], amount: number): Fact => ({ cells, least: amount, most: amount });

/** Facts that share cells come together, so that few are half counted at a time. */
function cellOrder(facts: Fact[]) {
  const order = new Set<number>();
  for (let left = facts.toSorted((one, other) => one.cells.length - other.cells.length); left.length > 0;) {
    const next =
      left.find(({ cells }) => cells.length <= 8 && cells.some((cell) => order.has(cell))) ?? left[0];
    for (const cell of next.cells) order.add(cell);
    left = left.filter((fact) => fact !== next);
  }
  return order;
}

/** Every number of mines that the `cells` have in some layout that meets the facts. */
function amountsIn(cells: number[], given: Fact[]): number[] {
  const facts = [{ cells, least: 0, most: cells.length }, ...given];
  if (facts.some((fact) => fact.least > fact.cells.length || fact.most < 0)) return [];
  // Cells that are in the same facts are counted together.
  const boxes = new Map<string, { within: number[]; size: number }>();
  for (const cell of cellOrder(facts)) {
    const within = facts.flatMap((fact, index) => (fact.cells.includes(cell) ? index : []));
    boxes.set(within.join(), { within, size: (boxes.get(within.join())?.size ?? 0) + 1 });
  }
  const uncounted = facts.map((fact) => fact.cells.length);
  let ways = [facts.map(() => 0)];
  for (const { within, size } of boxes.values()) {
    for (const index of within) uncounted[index] -= size;
    const next = new Map<string, number[]>();
    for (const way of ways) {
      for (let mines = 0; mines <= size; mines++) {
        const fits = (index: number) =>
          way[index] + mines <= facts[index].most &&
          way[index] + mines + uncounted[index] >= facts[index].least;
        if (!within.every(fits)) continue;
        const counts = way.map((count, index) => count + (within.includes(index) ? mines : 0));
        next.set(counts.join(), counts);
      }
    }
    ways = [...next.values()];
  }
  return [...new Set(ways.map(([count]) => count))];
}

function follows({ cells, least, most }: Fact, facts: Fact[]) {
  const amounts = amountsIn(cells, facts);
  return amounts.length > 0 && amounts.every((amount) => amount >= least && amount <= most);
}

/** The hidden cells that are still in doubt, and the mines. */
type Known = { free: Set<number>; mines: Set<number> };

/** What is wrong with the links, read in order. */
export function faultsIn({ view, marks, risks }: Premises, links: readonly Link[]): string[] {
  const faults: string[] = [];
  const indexes = (all: readonly Position[]) => all.map((at) => toIndex(view, at));
  const factOf = ({ cells, side, amount }: Group): Fact => ({
    cells: indexes(cells),
    least: side === 'most' ? 0 : amount,
    most: side === 'least' ? cells.length : amount,
  });
  const numberFact = (at: Position, { free, mines }: Known) => {
    const around = touching(view, toIndex(view, at));
    return exactly(
      around.filter((cell) => free.has(cell)),
      view.cells[toIndex(view, at)] - around.filter((cell) => mines.has(cell)).length,
    );
  };
  const same = (one: number[], other: number[]) => one.toSorted().join() === other.toSorted().join();

  const sure: Known = {
    free: new Set(cellsMarked(marks, UNDECIDED)),
    mines: new Set(cellsMarked(marks, MINED)),
  };
  let supposed = sure;
  /** What was known as the reasoning at hand began, and all that it has cited and claimed. */
  let [start, cited, groups] = [sure, [] as Fact[], [] as Group[]];
  let supposition: Link | undefined;

  links.forEach((link, index) => {
    const check = (holds: boolean, what: string) =>
      holds || faults.push(`${index + 1}. ${link.kind}: ${what}`);
    const before = links[index - 1] as Link | undefined;
    // The two ends of a 1-2-1 are read from the same numbers, as are the conclusions of one sum.
    const isOtherEnd =
      link.kind === 'pair' &&
      before?.kind === 'pair' &&
      link.cells.some((cell) => !sure.free.has(toIndex(view, cell)));
    const goesOn =
      before &&
      (['rest', 'alike'].includes(link.kind) ||
        isOtherEnd ||
        before.isSupposed ||
        foundIn(before).length === 0);
    if (!goesOn) [start, cited, groups] = [structuredClone(sure), [], []];
    if (link.kind === 'suppose') [supposed, supposition] = [structuredClone(sure), link];
    const known = link.isSupposed ? supposed : sure;
    const read = link.isSupposed ? supposed : link.kind === 'summary' ? sure : start;

    const numbers = link.numbers.map((at) => numberFact(at, read));
    const counter = exactly([...read.free], view.mineCount - read.mines.size);
    const minesLeft = 'minesLeft' in link ? link.minesLeft : undefined;
    const usesCounter = minesLeft !== undefined || (link.kind === 'summary' && link.usesCounter);
    const given = 'given' in link ? link.given : [];
    const givenCells = given.flatMap((group) => indexes(group.cells));
    const own = [...numbers, ...given.map(factOf), ...(usesCounter ? [counter] : [])];
    cited.push(...link.numbers.map((at) => numberFact(at, start)), ...(usesCounter ? [counter] : []));
    const [cells, safe, mines] = [link.cells, link.safe, link.mines].map(indexes);

    check(
      link.numbers.every((at) => at.value === view.cells[toIndex(view, at)]),
      'misreads a number',
    );
    if (link.kind !== 'summary')
      check(
        link.numbers.every(({ need }, at) => need === numbers[at].least),
        'misstates a need',
      );
    check((minesLeft ?? counter.least) === counter.least, 'misreads the counter');
    check(
      given.every((group) => groups.includes(group)),
      'comes before its premise',
    );
    check(new Set(givenCells).size === givenCells.length, 'counts a cell twice');
    check(
      [...safe, ...mines].every((cell) => known.free.has(cell)),
      'finds a cell again',
    );
    if (!['reduce', 'bound', 'total', 'clash', 'region'].includes(link.kind))
      check(foundIn(link).length > 0, 'is empty');

    const isRefuting = link.kind === 'refuted' || link.kind === 'alike';
    const grounds = link.kind === 'rest' || isRefuting ? cited : own;
    if (link.kind !== 'suppose' && foundIn(link).length > 0)
      check(
        follows(exactly(safe, 0), grounds) && follows(exactly(mines, mines.length), grounds),
        'does not follow',
      );

    // "Its other cells" and "the cells that they share" must be just those.
    const others = (fact: Fact, but: number[]) => fact.cells.filter((cell) => !but.includes(cell));
    if (link.kind === 'single') check(same([...safe, ...mines], numbers[0].cells), 'misnames its cells');
    if (link.kind === 'pair') {
      check(
        same(cells, others(numbers[0], others(numbers[0], numbers[1].cells))),
        'misnames the shared cells',
      );
      check(same(mines, others(numbers[0], cells)), 'misnames its other cells');
      check(numbers[1].least > 0 && numbers[1].least < cells.length, 'bounds nothing');
    }
    if (link.kind === 'bound') {
      const { group } = link;
      check(follows(factOf(group), own), 'does not follow');
      check(group.amount > 0 && group.amount < group.cells.length, 'bounds nothing');
      if (group.side === 'least')
        check(
          same(cells, others(numbers[0], [...givenCells, ...indexes(group.cells)])),
          'misnames its other cells',
        );
      check(
        links.slice(index).some((later) => 'given' in later && later.given.includes(group)),
        'leads nowhere',
      );
      groups.push(group);
    }
    if (link.kind === 'sum' || link.kind === 'total') {
      const whole = link.kind === 'sum' ? numbers[0] : counter;
      check(same([...safe, ...mines], others(whole, givenCells)), 'misnames its other cells');
      check(sum(given.map(({ amount }) => amount)) + mines.length === whole.least, 'does not add up');
    }
    if (link.kind === 'rest') {
      check(follows(exactly(givenCells, link.amount), cited), 'does not add up');
      check(same(cells, others(numbers[0], givenCells)), 'misnames its other cells');
    }
    if (link.kind === 'region') {
      const amounts = amountsIn(cells, own);
      check(Math.min(...amounts) === link.least && Math.max(...amounts) === link.most, 'miscounts');
    }
    if (link.kind === 'clash') {
      check(amountsIn([], own).length === 0 && link.hasTooMany === numbers[0].least < 0, 'is no clash');
      check(link.hasTooMany || same(cells, numbers[0].cells), 'misnames its cells');
    }
    if (link.kind === 'refuted')
      check(
        before?.kind === 'clash' && same(indexes(supposition!.cells), [...safe, ...mines]),
        'refutes nothing',
      );

    for (const cell of [...safe, ...mines]) {
      if (!link.isSupposed) check(risks[cell] === Number(mines.includes(cell)), 'disagrees with the solver');
      known.free.delete(cell);
      if (mines.includes(cell)) known.mines.add(cell);
    }
  });
  return faults;
}
