import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  type Puzzle,
  missesOf,
  outcomeOf,
  pointsSoFar,
  reduceRound,
  scoreOf,
  shownCharacters,
  startRound,
  triesLeft,
} from '../../../source/games/hangman/reducer.js';
import { dealWord, parseSecret } from '../../../source/games/hangman/rules.js';
import { progressOf, restoreRound } from '../../../source/games/hangman/stored.js';
import { totalsOf } from '../../../source/games/hangman/views/pages.js';
import { loadCategories, loadHangmanWords } from '../../../source/games/words/dictionaries.js';

function played(secret: string, guesses: string[], puzzle: Partial<Puzzle> = {}) {
  const first = startRound({
    secret,
    rules: 'categories',
    level: 'normal',
    clue: null,
    source: null,
    ...puzzle,
  });
  return guesses.reduce(
    (round, text) => reduceRound(round, text === '/hint' ? { type: 'hint' } : { type: 'guess', text }),
    first,
  );
}

describe('guessing', () => {
  test.each([
    ['costa rica', [], '_____ ____'],
    ['guinea-bisáu', ['a'], '_____a-___á_'],
    ['árbol', ['Á', 'o\u0301'], 'á__o_'],
    ['ñandú', ['n'], '__n__'],
    ['ñandú', ['n\u0303'], 'ñ____'],
    ['pingüino', ['u'], '____ü___'],
    ['guinea-bisáu', [' GUINEA  bisau '], 'guinea-bisáu'],
  ])('%s after %j shows %s', (secret, guesses, shown) => {
    expect(
      shownCharacters(played(secret, guesses))
        .map((each) => each ?? '_')
        .join(''),
    ).toBe(shown);
  });

  test.each([
    ['5', 'notLetters'],
    ['-', 'notLetters'],
    ['x1', 'notLetters'],
    ['\u0301', 'notLetters'],
    ['\u001B[2J', 'notLetters'],
    ['  ', 'empty'],
    ['x'.repeat(41), 'tooLong'],
    ['Z', 'repeated'],
    ['á', 'repeated'],
    ['PERRO', 'repeated'],
  ])('%j is told and costs nothing', (text, key) => {
    const round = played('gato', ['z', 'a', 'perro', text]);
    expect([round.remark?.key, triesLeft(round), round.moves.length]).toEqual([key, 4, 3]);
  });

  test('a wrong word uncovers none of its letters', () => {
    expect(shownCharacters(played('gato', ['gata'])).filter(Boolean)).toEqual([]);
  });

  test.each([
    ['categories', 'normal', 6],
    ['categories', 'hard', 3],
    ['dictionary', 'easy', 8],
    ['dictionary', 'normal', 6],
    ['dictionary', 'hard', 4],
  ] as const)('%s, %s is lost on miss %i, and stays lost', (rules, level, tries) => {
    const misses = [...'bcdefhij'].slice(0, tries);
    expect(outcomeOf(played('gato', misses.slice(1), { rules, level }))).toBeUndefined();
    expect(outcomeOf(played('gato', [...misses, 'gato'], { rules, level }))).toBe('lost');
  });

  test('hints leave the last letter, and the round adds no points', () => {
    const round = played('oso', ['/hint', '/hint']);
    expect([round.hints, round.remark?.key, outcomeOf(round)]).toEqual([1, 'noHint', undefined]);
    expect(pointsSoFar({ ...played('oso', ['/hint', 's']), carried: 30 })).toBe(30);
  });
});

test.each([
  ['banana', 'categories', 'normal', 'b a n', 30],
  ['banana', 'categories', 'normal', 'a banana', 30],
  ['banana', 'categories', 'normal', 'x a pera banana', 20],
  ['banana', 'categories', 'hard', 'x y z', 0],
  ['banana', 'categories', 'hard', 'a n x y z', 5],
  ['banana', 'dictionary', 'easy', 'x banana', 20],
  ['banana', 'dictionary', 'normal', 'b a n', 30],
  ['banana', 'dictionary', 'hard', 'x y z banana', 50],
  ['banana', 'dictionary', 'hard', 'a w x y z', 0],
] as const)('%s under %s, %s: %s scores %i', (secret, rules, level, guesses, score) => {
  expect(scoreOf(played(secret, guesses.split(' '), { rules, level }))).toBe(score);
});

describe('storing', () => {
  test('any play comes back as it was', () => {
    const line = fc.oneof(
      fc.constantFrom(...'abcdeinñosuzÁ', '/hint', 'Guinea Bisáu'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 25 }), (guesses) => {
        const round = played('guinea-bisáu', guesses);
        expect(missesOf(round)).toBeLessThanOrEqual(6);
        expect(restoreRound(JSON.parse(JSON.stringify(progressOf(round))))).toEqual({
          ...round,
          remark: undefined,
        });
      }),
    );
  });

  const good = progressOf(played('gato', ['a']));
  const puzzle = (change: object) => ({ puzzle: { ...(good.puzzle as object), ...change } });
  test.each([
    { puzzle: null },
    puzzle({ secret: 'ga\u001Bto' }),
    puzzle({ level: 'easy' }),
    puzzle({ rules: 'constructor' }),
    puzzle({ clue: 7 }),
    puzzle({ source: '../x' }),
    { moves: ['a', 'a'] },
    { moves: ['?z'] },
    { moves: ['gato', 'x'] },
  ])('%j is refused', (change) => expect(restoreRound({ ...good, ...change })).toBeUndefined());

  test('a clue is made printable', () => {
    expect(restoreRound({ ...good, ...puzzle({ clue: '\u001B[2J' }) })?.puzzle.clue).toBe('?[2J');
  });
});

describe('dealing', () => {
  test.each(['es', 'en'] as const)('every word of the game in %s can be played', async (language) => {
    const words = [
      ...(await loadCategories(language)).flatMap((each) => each.words),
      ...(await loadHangmanWords(language)),
    ];
    expect(words.filter((word) => !parseSecret(word).ok)).toEqual([]);
  });

  test('a list is played through before any word comes again, and none comes twice running', () => {
    const categories = [
      { id: 'a', name: 'a', words: ['uno', 'dos'] },
      { id: 'b', name: 'b', words: ['dos', 'tres', 'seis'] },
    ];
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const seen: string[] = [];
        while (seen.length < 12) seen.push(dealWord(categories, seen, seed + seen.length).secret);
        expect([0, 4, 8].map((start) => new Set(seen.slice(start, start + 4)).size)).toEqual([4, 4, 4]);
        expect(seen.filter((word, index) => word === seen[index - 1])).toEqual([]);
      }),
    );
    expect(dealWord([{ id: '', name: '', words: ['uno'] }], ['uno'], 'x')).toEqual({
      secret: 'uno',
      clue: null,
    });
  });
});

test('standings add up unassisted points, and keep the latest level', () => {
  const round = { player: 'a', outcome: 'won', score: 30, hints: 0, variant: 'categories/normal' } as const;
  const rounds = [
    round,
    { ...round, hints: 1 },
    { ...round, outcome: 'lost', score: 5, variant: 'categories/hard' } as const,
  ];
  expect(totalsOf(rounds)).toMatchObject([{ player: 'a', words: 2, points: 35, last: { level: 'hard' } }]);
});
