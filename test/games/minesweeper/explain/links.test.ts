/** Every claim of every explanation, held against an enumeration of the numbers that it cites. */
import { describe, expect, it } from 'vitest';
import { type Position, toIndex, toPosition } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { answerFor, stepTo } from '../../../../source/games/minesweeper/explain/patterns/explain-cell.js';
import { generateDrill } from '../../../../source/games/minesweeper/school/drills/generate.js';
import { placed } from '../../../../source/games/minesweeper/explain/patterns/places.js';
import { namedSteps } from '../../../../source/games/minesweeper/explain/patterns/simplest.js';
import type { Link, Step } from '../../../../source/games/minesweeper/explain/patterns/step.js';
import { stepOf } from '../../../../source/games/minesweeper/explain/patterns/tell.js';
import {
  type Premises,
  provable,
  realPremises,
} from '../../../../source/games/minesweeper/solver/deduction.js';
import { MINED, UNDECIDED, cellsMarked } from '../../../../source/games/minesweeper/solver/rules.js';
import { judgeMove } from '../../../../source/games/minesweeper/explain/verdict.js';
import {
  explainAnswer,
  explainStep,
} from '../../../../source/games/minesweeper/explain/views/explanations.js';
import { explainVerdict } from '../../../../source/games/minesweeper/explain/views/verdicts.js';
import { touching } from '../solver/positions.js';
import { positionsOf, waysToMeet } from './support.js';

const GAMES = Number(process.env.TEST_GAMES ?? 4);
const grounds = range(GAMES).flatMap((seed) => [
  ...range(3)
    .map((each) => generateDrill('chain', `${seed}:${each}`))
    .map(({ view, flags }) => realPremises(view, flags)),
  ...positionsOf(LEVELS.expert, `${seed}`),
  ...range(6).flatMap((game) => positionsOf({ width: 9, height: 9, mineCount: 20 }, `${seed}:${game}`)),
]);
const spread = <Item>(items: Item[]) =>
  items.filter((_, index) => index === 0 || index === items.length - 1 || index === items.length >> 1);
const told = grounds.flatMap((premises) =>
  [
    ...spread(namedSteps(premises)).map((named) => stepOf(premises, named)),
    ...spread([...provable(premises)]).map((cell) => stepTo(premises, cell)),
  ].map((step) => ({ premises, step })),
);

/** What a reader knows at some link: the hidden cells that are still open to doubt, and the mines. */
type Known = { free: Set<number>; mines: Set<number>; before: Set<number>[] };

function expectTrue({ view }: Premises, link: Link, known: Known, cited: Position[]) {
  const indexes = (all: readonly Position[]) => all.map((at) => toIndex(view, at));
  const [cells, safe, mines] = [link.cells, link.safe, link.mines].map(indexes);
  const minesIn = (way: number[], some: number[]) =>
    some.filter((cell) => way.includes(cell) || known.mines.has(cell)).length;
  const meeting = (numbers: readonly Position[]) =>
    waysToMeet(view, numbers, (cell) => known.free.has(cell), known.mines);
  const expectForced = (ways: number[][]) => {
    expect(ways.length).toBeGreaterThan(0);
    expect(ways.every((way) => minesIn(way, safe) === 0 && minesIn(way, mines) === mines.length)).toBe(true);
  };
  const holds = (numbers: readonly Position[], side: string, amount: number) =>
    meeting(numbers).ways.every((way) => {
      const held = minesIn(way, cells);
      return side === 'most' ? held <= amount : side === 'least' ? held >= amount : held === amount;
    });

  for (const clue of link.numbers) {
    const around = touching(view, toIndex(view, clue));
    expect(clue.value).toBe(view.cells[toIndex(view, clue)]);
    // The two ends of a 1-2-1, and the numbers of one sum, are all read before any of their mines is found.
    const lacks = (found: Set<number>) => clue.value - around.filter((cell) => found.has(cell)).length;
    if (link.kind === 'pair' || link.kind === 'rest') expect(known.before.map(lacks)).toContain(clue.need);
    else expect(clue.need).toBe(lacks(known.mines));
  }
  if ('minesLeft' in link && link.minesLeft !== undefined)
    expect(link.minesLeft).toBe(view.mineCount - known.mines.size);
  if (link.kind === 'single' || link.kind === 'pair') {
    const { ways } = meeting(link.numbers);
    if (!link.isSupposed || ways.length > 0) expectForced(ways);
  }
  if (link.kind === 'bound') expect(holds(cited, link.side, link.amount)).toBe(true);
  if (link.kind === 'sum') {
    expect(holds(cited, 'exactly', link.given)).toBe(true);
    expectForced(meeting(cited).ways);
  }
  if (link.kind === 'total') {
    expect(holds(cited, link.side, link.given)).toBe(true);
    const others = [...known.free].filter((cell) => !cells.includes(cell));
    expect([...safe, ...mines].sort()).toEqual(others.sort());
    expect(link.given + mines.length).toBe(link.minesLeft);
  }
  if (link.kind === 'rest') {
    const [clue] = link.numbers;
    expect(link.amount + mines.length).toBe(clue.need);
  }
  if (link.kind === 'region') {
    const counts = meeting(link.numbers).ways.map((way) => way.length);
    expect([Math.min(...counts), Math.max(...counts)]).toEqual([link.least, link.most]);
  }
  if (link.kind === 'clash') {
    const [{ need }] = link.numbers;
    expect(link.hasTooMany ? need < 0 : need > cells.length).toBe(true);
  }
}

function expectSound(premises: Premises, step: Step) {
  const { view, marks, risks } = premises;
  const sure: Known = {
    before: [],
    free: new Set(cellsMarked(marks, UNDECIDED)),
    mines: new Set(cellsMarked(marks, MINED)),
  };
  let supposed = sure;
  const cited: Position[] = [];
  for (const link of step.links) {
    if (link.kind === 'suppose') supposed = structuredClone(sure);
    const known = link.isSupposed ? supposed : sure;
    known.before.push(new Set(known.mines));
    cited.push(...link.numbers);
    // Enumerating a long frontier here would take longer than the rest of the file.
    if (step.cells.length <= 20) expectTrue(premises, link, known, cited);
    for (const at of [...link.safe, ...link.mines]) {
      const [cell, isMine] = [toIndex(view, at), link.mines.includes(at)];
      if (!link.isSupposed) expect(risks[cell]).toBe(Number(isMine));
      known.free.delete(cell);
      if (isMine) known.mines.add(cell);
    }
  }
}

describe('over positions from real play', () => {
  it('meets every kind of link', () => {
    const kinds = new Set(told.flatMap(({ step }) => step.links.map(({ kind }) => kind)));
    expect([...kinds].sort().join(' ')).toBe(
      'bound cases clash pair reduce refuted region rest single sum suppose total',
    );
  });

  it('claims only what follows from the links before', () => {
    for (const { premises, step } of told) expectSound(premises, step);
  });

  it("speaks in whole sentences, and in the board's own numbers", () => {
    const faults = told.flatMap(({ premises: { view }, step }) =>
      (['es', 'en'] as const).flatMap((language) =>
        [true, false].flatMap((coordinates) =>
          (['whole', ...step.links.keys()] as const)
            .map((part) => explainStep(step, part, { language, coordinates }).text)
            .filter((text) => {
              const named = [...text.matchAll(/(\d) (?:at|de) \((\d+),(\d+)\)/g)].map((found) =>
                found.map(Number),
              );
              const isTrue = named.every(
                ([, value, row, column]) => view.cells[(row - 1) * view.width + column - 1] === value,
              );
              return (
                !isTrue ||
                !/^[A-Z].*\.$/.test(text) ||
                /undefined|NaN| [ .,:]| (a|de) el |-\d\b(?<!\d-\d)|(least|most|exactly) no|(menos|mucho|exactamente|justo|tiene|ya hay) ninguna/.test(
                  text,
                )
              );
            }),
        ),
      ),
    );
    expect([...new Set(faults)]).toEqual([]);
  });

  it('answers about any cell as the solver does, and ends on that cell', () => {
    for (const premises of spread(grounds)) {
      for (const cell of cellsMarked(premises.marks, UNDECIDED)) {
        const answer = answerFor(premises, cell);
        expect(answer.kind).toBe({ 0: 'safe', 1: 'mine' }[premises.risks[cell]] ?? 'undecided');
        expect(explainAnswer(answer, 'whole', { language: 'en', coordinates: true }).text).toMatch(
          /^[A-Z].*\.$/,
        );
        if (!('step' in answer)) continue;
        const { safe, mines } = answer.step.links.at(-1)!;
        expect([...safe, ...mines]).toContainEqual(toPosition(premises.view, cell));
      }
    }
  });

  it('names the pattern of a fatal mistake, in a text that fits beside the board', () => {
    for (const { view, marks, risks } of grounds) {
      const mines = cellsMarked(marks, UNDECIDED).filter((cell) => risks[cell] === 1);
      for (const cell of spread(mines)) {
        const verdict = judgeMove(view, [toPosition(view, cell)], {
          flags: placed(view, cellsMarked(marks, MINED)),
        });
        const { title, text } = explainVerdict(verdict, { language: 'es', coordinates: false }, true);
        expect(title).toMatch(/^Se podía evitar: ./);
        expect(text.length, text).toBeLessThanOrEqual(280);
      }
    }
  });
});
