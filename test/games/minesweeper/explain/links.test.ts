/** Every claim of every explanation, held against an enumeration of the numbers that it cites. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { type Position, samePosition, toPosition } from '../../../../source/core/grid.js';
import { range } from '../../../../source/core/lists.js';
import { LEVELS } from '../../../../source/games/minesweeper/constants.js';
import { patternText } from '../../../../source/games/minesweeper/explain/messages/patterns.js';
import { abridgements } from '../../../../source/games/minesweeper/explain/patterns/abridge.js';
import { answerFor, stepTo } from '../../../../source/games/minesweeper/explain/patterns/explain-cell.js';
import { placed } from '../../../../source/games/minesweeper/explain/patterns/places.js';
import { simplestNamed } from '../../../../source/games/minesweeper/explain/patterns/simplest.js';
import {
  type Link,
  type Step,
  foundIn,
  groupsIn,
} from '../../../../source/games/minesweeper/explain/patterns/step.js';
import { stepOf } from '../../../../source/games/minesweeper/explain/patterns/tell.js';
import { judgeMove } from '../../../../source/games/minesweeper/explain/verdict.js';
import {
  explainAnswer,
  explainStep,
} from '../../../../source/games/minesweeper/explain/views/explanations.js';
import { cellName, linkSentence } from '../../../../source/games/minesweeper/explain/views/links.js';
import { explainVerdict } from '../../../../source/games/minesweeper/explain/views/verdicts.js';
import { makePosition, parsePosition } from '../../../../source/games/minesweeper/formats/position.js';
import { generateDrill } from '../../../../source/games/minesweeper/school/drills/generate.js';
import {
  type Premises,
  provable,
  realPremises,
} from '../../../../source/games/minesweeper/solver/deduction.js';
import { MINED, UNDECIDED, cellsMarked } from '../../../../source/games/minesweeper/solver/rules.js';
import { faultsIn } from './claims.js';
import { positionsOf } from './support.js';

/** With `TEST_GAMES=1000` it is a long search for a false sentence. */
const GAMES = Number(process.env.TEST_GAMES ?? 84);
const evil = range(GAMES).flatMap((seed) => positionsOf(LEVELS.evil, `${seed}`));
const small = range(Math.ceil(GAMES / 20)).flatMap((seed) => [
  ...range(3)
    .map((each) => generateDrill('chain', `${seed}:${each}`))
    .map(({ view, flags }) => realPremises(view, flags)),
  ...range(6).flatMap((game) => positionsOf({ width: 9, height: 9, mineCount: 20 }, `${seed}:${game}`)),
]);
const spread = <Item>(items: Item[]) =>
  items.filter((_, index) => index === 0 || index === items.length - 1 || index === items.length >> 1);
/** These are also asked about single cells, some with none of their flags. */
const grounds = [
  ...small,
  ...evil.filter((_, index) => index % 40 === 0),
  ...evil.filter((_, index) => index % 160 === 1).map(({ view }) => realPremises(view, [])),
];
type Told = { premises: Premises; step: Step; cell?: Position };
const told: Told[] = [
  ...[...evil, ...small].flatMap((premises) => {
    const named = simplestNamed(premises);
    return named ? { premises, step: stepOf(premises, named) } : [];
  }),
  ...grounds.flatMap((premises) =>
    spread([...provable(premises)]).map((cell) => ({
      premises,
      step: stepTo(premises, cell),
      cell: toPosition(premises.view, cell),
    })),
  ),
];
const LISTED = { language: 'en', coordinates: true } as const;
const sentencesOf = (links: readonly Link[]) => links.map((link) => linkSentence(link, LISTED));

/** The first few, each with the position and the words that show it. */
function faultsOver(faultsOf: (each: Told) => string[]) {
  return told
    .flatMap((each) => {
      const { view, marks } = each.premises;
      const faults = faultsOf(each);
      if (faults.length === 0) return [];
      const position = makePosition(view, placed(view, cellsMarked(marks, MINED)));
      return { faults, position, cell: each.cell, links: sentencesOf(each.step.links) };
    })
    .slice(0, 3);
}

/** The cells that a link's sentence speaks of. */
const namedBy = (link: Link) => [
  ...link.numbers,
  ...foundIn(link),
  ...groupsIn(link).flatMap(({ cells }) => cells),
  ...(link.kind === 'rest' || link.kind === 'reduce' || link.kind === 'cases' ? [] : link.cells),
];

describe('over positions from real play', () => {
  it('meets every kind of link, in thousands of Evil positions', () => {
    const kinds = new Set(told.flatMap(({ step }) => step.links.map(({ kind }) => kind)));
    expect(evil.length).toBeGreaterThan(2000);
    expect([...kinds].sort().join(' ')).toBe(
      'alike bound cases clash pair reduce refuted region rest single sum suppose total',
    );
  });

  it('claims only what follows from the numbers cited and the links before', () => {
    expect(faultsOver(({ premises, step }) => faultsIn(premises, step.links))).toEqual([]);
  });

  it('tells no link twice', () => {
    // The same words under another supposition are another claim, which its own clash needs.
    const suppositionOf = (links: readonly Link[], at: number) =>
      links[at].isSupposed
        ? sentencesOf(links.slice(0, at + 1).filter(({ kind }) => kind === 'suppose')).at(-1)
        : '';
    const repeats = ({ step: { links } }: Told) =>
      sentencesOf(links)
        .map((sentence, at) => `${suppositionOf(links, at)} ${sentence}`)
        .filter((each, at, all) => all.indexOf(each) < at);
    expect(faultsOver(repeats)).toEqual([]);
  });

  it('leaves no link without its premises in a short form, which still ends on its cells', () => {
    const faults = faultsOver(({ premises, step, cell }) =>
      abridgements(step.links, cell)
        .filter((_, index, all) => step.links.length > 1 && (index < 2 || index === all.length - 1))
        .flatMap((links) => {
          const found = links.flatMap(foundIn);
          const untold = (cell ? [cell] : foundIn(step)).filter(
            (at) => !found.some((each) => samePosition(each, at)),
          );
          const all = [...faultsIn(premises, links), ...untold.map(cellName)];
          return all.length > 0 ? [...all, ...sentencesOf(links)] : [];
        }),
    );
    expect(faults).toEqual([]);
  });

  it('lights every cell that a link speaks of, and in line mode lists it', () => {
    const faults = faultsOver(({ step }) =>
      step.links.flatMap((link, part) => {
        const { marks, text } = explainStep(step, part, { language: 'en', coordinates: false });
        const listed = linkSentence(link, LISTED);
        // Past a dozen, these are "all the remaining cells" and "the cells next to" some numbers.
        const described = { total: foundIn(link), region: link.cells }[link.kind as string] ?? [];
        const isListed = (at: Position) =>
          listed.includes(cellName(at)) || (described.length > 12 && described.includes(at));
        return [
          ...namedBy(link).filter((at) => !marks(at.row, at.column) || !isListed(at)),
          ...groupsIn(link).flatMap(({ letter, cells }) =>
            cells.filter(
              (at) => marks(at.row, at.column) !== letter || !new RegExp(`\\b${letter}\\b`).test(text),
            ),
          ),
        ].map((at) => `${part + 1}. ${cellName(at)}`);
      }),
    );
    expect(faults).toEqual([]);
  });

  it("speaks in whole sentences, and in the board's own numbers", () => {
    const faults = told
      .filter(({ step }, index) => index % (step.links.length > 1 ? 4 : 20) === 0)
      .flatMap(({ premises: { view }, step }) =>
        (['es', 'en'] as const).flatMap((language) =>
          [true, false].flatMap((coordinates) =>
            (['whole', ...step.links.keys()] as const)
              .map((part) => explainStep(step, part, { language, coordinates }).text)
              .filter((text) => {
                const named = [...text.matchAll(/(?<!-)(\d) (?:at|de) \((\d+),(\d+)\)/g)].map((found) =>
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
    for (const premises of spread(small)) {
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
    for (const { view, marks, risks } of grounds.filter((_, index) => index % 3 === 0)) {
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

describe('hints that were once unclear', () => {
  function stepIn(name: string) {
    const parsed = parsePosition(
      readFileSync(new URL(`../../../fixtures/${name}.mine`, import.meta.url), 'utf8'),
    );
    if (!parsed.ok) throw new Error(name);
    const premises = realPremises(parsed.value.view, parsed.value.flags);
    const step = stepOf(premises, simplestNamed(premises)!);
    expect(faultsIn(premises, step.links)).toEqual([]);
    return step;
  }

  it('names the cells of a bound, where they are not all that two numbers share', () => {
    expect(sentencesOf(stepIn('unclear-link').links)).toContain(
      'The 3 at (19,11) needs three mines. Only one fits in (20,11) and (20,12), plus one in (20,10). So (18,10) and (18,12) hold at least one.',
    );
  });

  it('tells one proof once, for all the cells that it serves', () => {
    const { links, safe } = stepIn('repeated-proof');
    expect(safe).toHaveLength(4);
    expect(links.map(({ kind }) => kind).join(' ')).toBe('suppose single single single clash refuted alike');
  });
});

it("speaks of no number's value in a pattern's rule, since any may be lit beside it", () => {
  const rules = Object.values(patternText).flatMap((texts) => Object.values(texts).map(({ rule }) => rule));
  expect(rules.filter((rule) => /(?<![\d-])\d(?![\d-])/.test(rule))).toEqual([]);
});
