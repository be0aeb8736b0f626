import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type Attempts,
  RULES,
  type Rules,
  isWordleWord,
  knownLetters,
  markGuess,
  normalizeGuess,
  playGuess,
  rowsOf,
  statusOf,
} from '../../../../source/games/wordle/engine/rules.js';
import { pack, patternOf, patternOfMarks } from '../../../../source/games/wordle/solver/patterns.js';

const SQUARES = { correct: '🟩', present: '🟨', absent: '⬜' };
const match = (rules: Rules, secret: string, ...guesses: string[]): Attempts => ({
  puzzle: { rules, secret },
  guesses,
});

test.each<[Rules, string, string, string]>([
  ['standard', 'tigre', 'nieve', '⬜🟩⬜⬜🟩'],
  ['standard', 'tigre', 'tonto', '🟩⬜⬜⬜⬜'],
  ['standard', 'sueño', 'suena', '🟩🟩🟩⬜⬜'],
  ['standard', 'árbol', 'arbol', '🟩🟩🟩🟩🟩'],
  ['hard', 'perro', 'error', '🟨🟨🟩🟨⬜'],
  ['classic', 'tigre', 'nieve', '⬜🟩🟨⬜🟩'],
  ['classic', 'tigre', 'tonto', '🟩⬜⬜🟨⬜'],
  ['classic', 'tenis', 'tigre', '🟩🟨⬜⬜🟨'],
  ['classic', 'tenis', '😀e1 t', '⬜🟩⬜⬜🟨'],
])('%s: secret %s, guess %s is %s', (rules, secret, guess, squares) => {
  const [{ marks }] = rowsOf(match(rules, secret, guess));
  expect(marks.map((mark) => SQUARES[mark]).join('')).toBe(squares);
});

test("the coach's packed marks are those of the rules", () => {
  const word = (letters: string) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(...RULES), word('anñz'), word('anñz1😀'), (rules, secret, guess) => {
      expect(patternOf(rules === 'classic', pack(secret), pack(guess))).toBe(
        patternOfMarks(markGuess(rules, secret, guess)),
      );
    }),
    { numRuns: 5000 },
  );
});

test.each([
  ['árbol', 'arbol'],
  [' ARBOL\t', 'arbol'],
  ['a\u0301rbol', 'arbol'],
  ['SUEN\u0303O', 'sueño'],
  ['ab\x1bcd', 'ab?cd'],
])('%j is typed for %s', (text, guess) => {
  expect(normalizeGuess(text)).toBe(guess);
});

test('a secret is five letters', () => {
  expect(['Árbol', 'sueño', 'sol', 'ab cd', 'r2d2x'].filter((word) => isWordleWord(word, 5))).toEqual([
    'Árbol',
    'sueño',
  ]);
});

test('the standard rules want a word, or else the secret', () => {
  const play = (text: string) => playGuess(match('standard', 'xyzzy'), text, new Set(['arbol']));
  expect(play('Árbol')).toEqual({ ok: true, value: match('standard', 'xyzzy', 'arbol') });
  expect(play('xyzzy').ok).toBe(true);
  expect(play('sol')).toEqual({ ok: false, error: { key: 'wrong-length', length: 3 } });
  expect(play('12345')).toEqual({ ok: false, error: { key: 'not-letters' } });
  expect(play('aaaaa')).toEqual({ ok: false, error: { key: 'unknown-word', word: 'aaaaa' } });
});

test('a replay needs no dictionary, and the classic rules check only the length', () => {
  expect(playGuess(match('standard', 'tigre'), 'aaaaa').ok).toBe(true);
  expect(playGuess(match('classic', 'tigre'), '12?45', new Set()).ok).toBe(true);
  expect(playGuess(match('classic', 'tigre'), 'nieves')).toMatchObject({ error: { key: 'wrong-length' } });
});

test.each([
  ['tigre', ['tonto'], 'libre', { key: 'hard-position', letter: 't', position: 1 }],
  ['tigre', ['campo', 'reloj'], 'nieve', { key: 'hard-letter', letter: 'r', count: 1 }],
  ['perro', ['rotar'], 'otero', { key: 'hard-letter', letter: 'r', count: 2 }],
  ['perro', ['rotar'], 'gorro', undefined],
  ['perro', ['rotar'], 'rotar', undefined],
])('hard rules: secret %s after %j, guess %s', (secret, guesses, guess, broken) => {
  const result = playGuess(match('hard', secret, ...guesses), guess);
  expect(result.ok ? undefined : result.error).toEqual(broken);
  expect(playGuess(match('standard', secret, ...guesses), guess).ok).toBe(true);
});

test('a match ends with the secret or the sixth try', () => {
  const five = Array<string>(5).fill('campo');
  expect(statusOf(match('standard', 'árbol', ...five))).toBe('playing');
  expect(statusOf(match('standard', 'árbol', ...five, 'arbol'))).toBe('won');
  expect(statusOf(match('standard', 'árbol', ...five, 'campo'))).toBe('lost');
  expect(playGuess(match('standard', 'árbol', 'arbol'), 'campo')).toEqual({
    ok: false,
    error: { key: 'game-over' },
  });
});

test('the keyboard keeps the best mark of each letter', () => {
  const known = knownLetters(rowsOf(match('standard', 'tigre', 'tonto', 'resto')));
  expect(Object.fromEntries(known)).toEqual({
    t: 'correct',
    o: 'absent',
    n: 'absent',
    r: 'present',
    e: 'present',
    s: 'absent',
  });
});
