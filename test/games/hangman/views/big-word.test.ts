import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Round, reduceRound, startRound } from '../../../../source/games/hangman/reducer.js';
import { bigWordLines } from '../../../../source/games/hangman/views/big-word.js';
import { widest } from '../../../../source/ui/text/layout.js';
import type { Look } from '../../../../source/ui/text/look.js';
import { LOOKS } from '../../../support/looks.js';

const LOOK = LOOKS.usual;

const roundOf = (secret: string) =>
  startRound({ secret, rules: 'categories', level: 'normal', clue: null, source: 'secret' });
const solved = (round: Round) => reduceRound(round, { type: 'guess', text: round.puzzle.secret });

test('the word grows with the window', () => {
  const rowsIn = (columns: number, rows: number) =>
    bigWordLines(roundOf('murciélago'), LOOK, { columns, rows }).length;
  const heights = [rowsIn(30, 3), rowsIn(48, 4), rowsIn(78, 9), rowsIn(118, 16), rowsIn(198, 30)];
  expect(heights).toEqual([...new Set(heights)].sort((one, other) => one - other));
});

test('any word fits its width, keeps its size once found, and gives no letter away', () => {
  const secrets = fc
    .array(fc.stringMatching(/^[a-zñáéü]{2,12}$/), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(' '));
  const rooms = fc.record({
    columns: fc.integer({ min: 48, max: 200 }),
    rows: fc.integer({ min: 2, max: 40 }),
  });
  const looks = fc.constantFrom<Look>(LOOK, { ...LOOK, color: false }, { ...LOOK, charset: 'ascii' });
  fc.assert(
    fc.property(secrets, rooms, looks, (secret, space, look) => {
      const hidden = bigWordLines(roundOf(secret), look, space);
      const found = bigWordLines(solved(roundOf(secret)), look, space);
      expect(widest(found)).toBeLessThanOrEqual(space.columns);
      expect([found.length, widest(found)]).toEqual([hidden.length, widest(hidden)]);
      expect(hidden).toEqual(bigWordLines(roundOf(secret.replace(/\S/g, 'o')), look, space));
    }),
    { seed: 1, numRuns: 60 },
  );
});
