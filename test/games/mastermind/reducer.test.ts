import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_CONFIG, markGuess } from '../../../source/games/mastermind/engine/rules.js';
import {
  type MastermindAction,
  outcomeOf,
  reduceMastermind,
  startMastermind,
} from '../../../source/games/mastermind/reducer/reducer.js';
import {
  type ReverseState,
  isSolved,
  parseMarks,
  reduceReverse,
  startReverse,
} from '../../../source/games/mastermind/reducer/reverse.js';
import { advise } from '../../../source/games/mastermind/solver/advise.js';
import { progressOf, restoreMastermind } from '../../../source/games/mastermind/stored.js';
import { SMALL, games } from './support.js';

const START = startMastermind({ config: DEFAULT_CONFIG, secret: '1234' });
const KEYS: Record<string, MastermindAction> = {
  '<': { type: 'step', by: -1 },
  '^': { type: 'cycle', by: 1 },
  v: { type: 'cycle', by: -1 },
  x: { type: 'erase' },
  '=': { type: 'submit' },
  h: { type: 'hold', peg: 1 },
  r: { type: 'resign' },
  '!': { type: 'hint' },
};
const after = (keys: string) =>
  [...keys].reduce((state, digit) => reduceMastermind(state, KEYS[digit] ?? { type: 'color', digit }), START);

describe('a match', () => {
  it.each([
    ['12', '12..', []],
    ['12345', '1234', []],
    ['172', '12..', []],
    ['123x', '12..', []],
    ['123<<x', '1.3.', []],
    ['^^', '2...', []],
    ['v', '6...', []],
    ['123=', '123.', []],
    ['1122=', '....', ['1122']],
    ['15h22=', '.5..', ['1522']],
    ['15h22=346=', '.5..', ['1522', '3546']],
    ['1234=5555=', '....', ['1234']],
  ])('%s leaves the row %s', (keys, draft, moves) => {
    expect(after(keys)).toMatchObject({ draft, moves });
  });

  it('is lost by giving up or by running out of tries', () => {
    expect(['r', '1111='.repeat(9), '1111='.repeat(10)].map((keys) => outcomeOf(after(keys)))).toEqual([
      'lost',
      undefined,
      'lost',
    ]);
  });

  it('counts one hint a row, and drops a request that a guess has overtaken', () => {
    expect(after('!!').hints).toBe(1);
    expect(after('!1111=')).toMatchObject({ hints: 1, request: undefined });
  });

  it('comes back from its stored form', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom(...'1234561234=r!h<x'), maxLength: 60, size: 'max' }),
        (keys) => {
          const state = after(keys);
          const { rows, moves, hints, draft, held } = state;
          const restored = restoreMastermind(JSON.parse(JSON.stringify(progressOf(state))));
          expect(restored).toMatchObject({ rows, moves, hints });
          if (!outcomeOf(state)) expect(restored).toMatchObject({ draft, held });
        },
      ),
    );
  });

  it.each([null, 7, { draft: '19..', held: [] }, { draft: '1', held: [] }, { draft: '1...' }])(
    'loses only the row being filled to the notes %j',
    (notes) => {
      const state = after('1122=');
      expect(restoreMastermind({ ...progressOf(state), notes })).toEqual(state);
    },
  );

  it.each([
    { puzzle: null },
    { puzzle: { ...DEFAULT_CONFIG, secret: '1239' } },
    { puzzle: { ...DEFAULT_CONFIG, tries: 1000, secret: '1234' } },
    { moves: ['abcd'] },
    { moves: ['1234', '1111'] },
  ])('refuses a stored %j', (damage) => {
    expect(restoreMastermind({ ...progressOf(START), ...damage })).toBeUndefined();
  });
});

describe('reverse mode', () => {
  const advised = (state: ReverseState) =>
    reduceReverse(state, { type: 'advised', answer: advise(state.config, state.rows) });
  const typed = (state: ReverseState, text: string) =>
    advised(reduceReverse(state, { type: 'mark', ...parseMarks(text, state)! }));

  it('finds any code that is marked truly', () => {
    fc.assert(
      fc.property(games(SMALL, 0), ({ config, secret }) => {
        let state = advised(startReverse(config));
        while (!isSolved(state)) {
          const { black, white } = markGuess(secret, state.advice!.guess);
          state = typed(state, `${black} ${white}`);
        }
        expect(state.rows.at(-1)?.guess).toBe(secret);
      }),
      { numRuns: 15 },
    );
  });

  it('selects a faulty row, and goes on once it is corrected', () => {
    const faulty = typed(advised(startReverse(DEFAULT_CONFIG)), '3 1');
    expect(faulty).toMatchObject({ problem: { key: 'impossibleMarks', row: 0 }, selected: 0 });
    expect(parseMarks('2: 1 1', faulty)).toBeUndefined();
    expect(typed(faulty, '1: 3 0')).toMatchObject({
      problem: undefined,
      selected: 1,
      advice: { remaining: 20 },
    });
  });
});
