import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Round, reduceRound, startRound } from '../../../../source/games/hangman/reducer.js';
import { bigWordLines } from '../../../../source/games/hangman/views/big-word.js';
import { widest } from '../../../../source/ui/text/layout.js';
import { type Look, unstyled } from '../../../../source/ui/text/look.js';
import { LOOKS } from '../../../support/looks.js';

const LOOK = LOOKS.usual;

const roundOf = (secret: string) =>
  startRound({ secret, rules: 'categories', level: 'normal', clue: null, source: 'secret' });
const solved = (round: Round) => reduceRound(round, { type: 'guess', text: round.puzzle.secret });

test('the word grows with the window', () => {
  const rowsIn = (columns: number, rows: number) =>
    bigWordLines(roundOf('murciélago'), LOOK, { columns, rows }).length;
  const heights = [rowsIn(48, 4), rowsIn(78, 9), rowsIn(118, 16), rowsIn(198, 30)];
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

test.each(Object.entries(LOOKS))(
  'with the %s look, each hidden letter is an underscore at any size',
  (_, look) => {
    for (const [columns, rows] of [
      [20, 2],
      [48, 3],
      [58, 6],
      [78, 9],
      [118, 16],
      [198, 30],
    ]) {
      const drawn = bigWordLines(roundOf('la osa'), look, { columns, rows }).join('\n');
      // A background would make a block of it.
      expect(drawn).not.toMatch(/[[;](4[0-8]|10[0-7])[;m]/);
      const text = unstyled(drawn);
      expect(
        text
          .trim()
          .split(/\s+/)
          .map((run) => /^_+$/.test(run)),
      ).toEqual(Array(5).fill(true));
    }
  },
);

test('digits, signs and letters that cannot be guessed are drawn from the start, each its own way', () => {
  const drawn = [...'0123456789¿?¡!,.;:()"«»+=/%&ßøæœłα²'].map((character) =>
    unstyled(bigWordLines(roundOf(`a${character}`), LOOK, { columns: 40, rows: 12 }).join('\n')),
  );
  for (const text of drawn) expect(text).toMatch(/[^\s_]/);
  expect(new Set(drawn).size).toBe(drawn.length);
  expect(unstyled(bigWordLines(roundOf('straße'), LOOK, { columns: 40, rows: 1 })[0])).toBe('_ _ _ _ ß _');
});
