import fc from 'fast-check';
import { assert, describe, expect, it } from 'vitest';
import { range, sum } from '../../../../source/core/lists.js';
import { contradictedRow } from '../../../../source/games/mastermind/engine/contradiction.js';
import {
  type Code,
  type Config,
  DEFAULT_CONFIG,
  type Row,
  markGuess,
  parseCode,
  randomCode,
} from '../../../../source/games/mastermind/engine/rules.js';
import { advise, countRemaining, review } from '../../../../source/games/mastermind/solver/advise.js';
import { answer, answerOf, pack } from '../../../../source/games/mastermind/solver/packed.js';
import { createSearch } from '../../../../source/games/mastermind/solver/search.js';
import { SMALL, configOf, everyCode, fits, games, row, rowsFor } from '../support.js';

const HUGE = [configOf(8, 10), configOf(8, 10, false), configOf(7, 9)];

function adviceFor(config: Config, rows: Row[]) {
  const advice = advise(config, rows);
  assert(advice.ok);
  return advice.value;
}

it('marks packed codes as the rules do', () => {
  fc.assert(
    fc.property(games([...SMALL, ...HUGE], 20), ({ secret, rows }) =>
      rows.every((each) => answer(pack(each.guess), pack(secret)) === answerOf(each)),
    ),
  );
  expect(answer(pack('00000000'), pack('00000000'))).toBe(answerOf(row('00000000', 8, 0)));
});

describe('advise', () => {
  it('counts what remains and gives a legal guess', () => {
    fc.assert(
      fc.property(games(SMALL, 4), ({ config, rows }) => {
        const left = everyCode(config).filter((code) => fits(code, rows));
        const { guess, remaining, possible } = adviceFor(config, rows);
        expect([remaining, countRemaining(config, rows)]).toEqual([left.length, left.length]);
        expect(parseCode(guess, config).ok).toBe(true);
        expect(possible).toBe(left.includes(guess));
      }),
      { numRuns: 50 },
    );
  });

  it('gives a guess that fits among up to 10⁸ codes', () => {
    fc.assert(
      fc.property(games(HUGE, 12), ({ config, rows }) => {
        const { guess } = adviceFor(config, rows);
        return parseCode(guess, config).ok && fits(guess, rows);
      }),
      { numRuns: 12 },
    );
  });

  it('counts exactly among them', () => {
    expect(countRemaining(configOf(8, 10), [])).toBe(10 ** 8);
    expect(countRemaining(configOf(8, 10), [row('00000000', 2, 0)])).toBe(28 * 9 ** 6);
    // The derangements of eight.
    expect(countRemaining(configOf(8, 10, false), [row('12345678', 0, 8)])).toBe(14_833);
  });

  it('spends the last try on a possible secret', () => {
    const rows = rowsFor('1116', ['1112', '1112', '1112']);
    expect(adviceFor(DEFAULT_CONFIG, rows).possible).toBe(false);
    expect(adviceFor({ ...DEFAULT_CONFIG, tries: 4 }, rows).possible).toBe(true);
  });

  it('follows the book through other colours and another order of pegs', () => {
    const lengths = everyCode(DEFAULT_CONFIG).map((secret) => {
      const guesses = ['5262'];
      while (guesses.at(-1) !== secret) guesses.push(remembered(rowsFor(secret, guesses)));
      return guesses.length;
    });
    expect([sum(lengths), Math.max(...lengths)]).toEqual([5626, 5]);
  });

  const memory = new Map<string, Code>();
  function remembered(rows: Row[]): Code {
    const key = JSON.stringify(rows);
    if (!memory.has(key)) memory.set(key, adviceFor(DEFAULT_CONFIG, rows).guess);
    return memory.get(key)!;
  }
});

describe('the exact search', () => {
  // The least totals published for these sizes.
  it.each([
    [3, 3, 73],
    [3, 4, 206],
    [3, 5, 451],
    [4, 3, 246],
    [4, 4, 905],
  ])('solves %i × %i in %i guesses', (pegs, colors, total) => {
    const config = configOf(pegs, colors);
    expect(createSearch(config, [], everyCode(config).map(pack), Infinity)(10)?.total).toBe(total);
  });

  it('claims nothing when it is out of steps or of guesses', () => {
    const codes = everyCode(configOf(4, 4)).map(pack);
    expect(createSearch(configOf(4, 4), [], codes, 1000)(10)).toBeUndefined();
    expect(createSearch(configOf(4, 4), [], codes, Infinity)(3)).toBeUndefined();
  });
});

describe('wrong marks', () => {
  it.each([
    [DEFAULT_CONFIG, row('1234', 3, 1)],
    [DEFAULT_CONFIG, row('1234', 3, 2)],
    [DEFAULT_CONFIG, row('1234', 2, -1)],
    [DEFAULT_CONFIG, row('1111', 0, 1)],
    [configOf(4, 4), row('1234', 0, 0)],
    [configOf(4, 6, false), row('1234', 1, 0)],
  ])('are impossible by themselves in %j: %j', (config, wrong) => {
    expect(advise(config, [row('1243', 2, 2), wrong])).toEqual({
      ok: false,
      error: { key: 'impossibleMarks', row: 1 },
    });
  });

  it('name rows that conflict, and no row too many', () => {
    fc.assert(
      fc.property(games(SMALL, 6), ({ config, rows, random }) => {
        const all = [...rowsFor(randomCode(config, random), [randomCode(config, random)]), ...rows];
        const solvable = (indexes: number[]) =>
          everyCode(config).some((code) => indexes.every((index) => fits(code, [all[index]])));
        fc.pre(!solvable(range(all.length)));
        const advice = advise(config, all);
        assert(!advice.ok && advice.error.key === 'conflictingRows');
        const named = advice.error.rows;
        expect(solvable(named)).toBe(false);
        for (const dropped of named) expect(solvable(named.filter((index) => index !== dropped))).toBe(true);
      }),
      { numRuns: 30 },
    );
  });

  it('are found among 10⁸ codes', () => {
    const rows = [row('11111111', 5, 0), row('34567890', 0, 0), row('22222222', 4, 0)];
    expect(advise(configOf(8, 10), rows)).toEqual({
      ok: false,
      error: { key: 'conflictingRows', rows: [0, 2] },
    });
  });
});

describe('contradictedRow', () => {
  it('names the first row that no way of finishing the draft fits', () => {
    fc.assert(
      fc.property(games(SMALL, 4), ({ config, rows, random }) => {
        const draft = [...randomCode(config, random)].map((digit) => (random.below(3) ? digit : undefined));
        const endings = everyCode(config).filter((code) =>
          draft.every((digit, peg) => !digit || digit === code[peg]),
        );
        const first = rows.findIndex((each) => !endings.some((code) => fits(code, [each])));
        expect(contradictedRow(config, rows, draft) ?? -1).toBe(first);
      }),
      { numRuns: 200 },
    );
  });

  it('takes text, and blames no row for an illegal draft', () => {
    const rows = [row('1234', 1, 2), row('3456', 0, 2)];
    expect(contradictedRow(DEFAULT_CONFIG, rows, '3')).toBe(1);
    expect(contradictedRow(DEFAULT_CONFIG, rows, '_3')).toBeUndefined();
    expect(contradictedRow(configOf(4, 6, false), rows, '11')).toBeUndefined();
  });
});

describe('review', () => {
  it('sets each guess beside the advice of its moment', () => {
    const rows = rowsFor('3456', ['1122', '1345', '3456']);
    const reviewed = [...review(DEFAULT_CONFIG, rows)];
    expect(reviewed[0]).toMatchObject({
      before: 1296,
      after: 256,
      best: '1123',
      expected: 204.5,
      bestExpected: 185.3,
    });
    expect(reviewed[2]).toMatchObject({ after: 1, marks: markGuess('3456', '3456'), estimated: false });
    expect(reviewed.map((each) => each.contradicts)).toEqual([undefined, 0, undefined]);
    expect(reviewed.map((each) => each.best)).toEqual(
      range(3).map((length) => adviceFor(DEFAULT_CONFIG, rows.slice(0, length)).guess),
    );
  });

  it('marks averages taken from a sample', () => {
    const [first] = review(configOf(8, 10), [row('11111111', 0, 0)]);
    expect(first).toMatchObject({ before: 10 ** 8, after: 9 ** 8, estimated: true });
    expect(first.expected / 35_500_000).toBeCloseTo(1, 1);
  });
});
