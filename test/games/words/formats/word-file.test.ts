import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupBy } from '../../../../source/core/lists.js';
import { fold, printable } from '../../../../source/core/text.js';
import { decodeList } from '../../../../source/games/words/commands/encoding.js';
import {
  MAX_CHARACTERS,
  MAX_LINES,
  type WordFile,
  parseWordFiles,
} from '../../../../source/games/words/formats/word-file.js';

const anyWord = () => true;

function read(files: string | WordFile[], isUsable: (word: string) => boolean = anyWord) {
  const result = parseWordFiles(typeof files === 'string' ? [{ text: files }] : files, { isUsable });
  if (!result.ok) throw new Error(result.error.key);
  const { words, skipped } = result.value;
  const categories = [...groupBy(words, ({ category }) => category ?? '')].map(([name, own]) => ({
    name,
    words: own.map(({ word }) => word),
  }));
  return { categories, skipped };
}

test('reads words, headings and comments, with any line end', () => {
  expect(
    read('# Tema 3\r\nSOL\r\n\r\n[Países] # de América\rPerú  # capital: Lima\nCosta  Rica\n[vacía]\n'),
  ).toEqual({
    categories: [
      { name: '', words: ['SOL'] },
      { name: 'Países', words: ['Perú', 'Costa Rica'] },
    ],
    skipped: [],
  });
});

test.each([
  ['"Árbol"', 'Árbol'],
  ['“árbol”,', 'árbol'],
  ['árbol;;;', 'árbol'],
  [',"árbol",""', 'árbol'],
  ['\tárbol\t\t', 'árbol'],
  ['\ufeffa\u0301r\u00adbol\u200b', 'árbol'],
  ['NIN\u0303O', 'NIÑO'],
  ['\u00a0costa\u00a0rica\u00a0', 'costa rica'],
  ['Guinea–Bisáu', 'Guinea-Bisáu'],
  ['o’clock', "o'clock"],
  ['12. árbol.', 'árbol'],
  ['3.- árbol', 'árbol'],
  ['3) "árbol"', 'árbol'],
  ['7;árbol', 'árbol'],
  ['•\tárbol', 'árbol'],
  ['- árbol', 'árbol'],
  ['sep=;\n"# una nota, con coma";;\n;;\nárbol', 'árbol'],
])('%j is the word %j', (text, word) => {
  expect(read(text)).toEqual({ categories: [{ name: '', words: [word] }], skipped: [] });
});

test.each(['"[Frutas, verduras]";;', '[ Frutas,\u00a0verduras ]:'])('%j is a heading', (heading) => {
  expect(read(`${heading}\npera`).categories[0].name).toBe('Frutas, verduras');
});

test('a Windows-1252 file keeps its accents', () => {
  expect(read(decodeList(Buffer.from('ÑANDÚ\r\n', 'latin1'))).categories[0].words).toEqual(['ÑANDÚ']);
});

test('reports each skipped line with its number and reason', () => {
  const lines = [
    'árbol',
    'r_d2',
    '',
    'ARBOL',
    `[${'a'.repeat(41)}]`,
    'sol',
    'a'.repeat(41),
    '\x1b[2Jtigre',
    '[rota',
    '1234',
  ];
  const { categories, skipped } = read(lines.join('\n'), (word) => word.length === 5);
  expect(categories[0].words).toEqual(['árbol']);
  expect(skipped.map(({ line, reason }) => [line, reason])).toEqual([
    [2, { key: 'not-letters', character: '_' }],
    [4, { key: 'duplicate' }],
    [5, { key: 'long-category', most: 40 }],
    [6, { key: 'unusable' }],
    [7, { key: 'too-long', most: 40 }],
    [8, { key: 'not-letters', character: '?' }],
    [9, { key: 'bad-category' }],
    [10, { key: 'no-letters' }],
  ]);
  expect(skipped[5].text).toBe('?[2Jtigre');
});

test('words under a broken heading do not join the category above', () => {
  expect(read('[frutas]\npera\n[animales\ngato').categories).toEqual([
    { name: '', words: ['gato'] },
    { name: 'frutas', words: ['pera'] },
  ]);
});

test("a folder's files are categories, and those of one name merge", () => {
  const { categories, skipped } = read([
    { name: 'Pai\u0301ses', text: 'chile\n[frutas]\nchile' },
    { name: 'vacío', text: '' },
    { name: 'FRUTAS', text: 'pera\nChile' },
  ]);
  expect(categories).toEqual([
    { name: 'Países', words: ['chile'] },
    { name: 'frutas', words: ['chile', 'pera'] },
  ]);
  expect(skipped).toEqual([{ table: 1, line: 2, text: 'Chile', reason: { key: 'duplicate' } }]);
});

test.each([
  ['cut JSON', '{"frutas": ["pera", "uv', { key: 'bad-json', file: 0 }],
  ['binary', 'PK\x03\x04\0\0\nab', { key: 'not-text', file: 0 }],
  ['too large', 'a'.repeat(MAX_CHARACTERS + 1), { key: 'too-large', most: MAX_CHARACTERS }],
  ['too many lines', 'a\n'.repeat(MAX_LINES + 1), { key: 'too-many-lines', most: MAX_LINES }],
])('refuses a file: %s', (_, text, error) => {
  expect(parseWordFiles([{ text }], { isUsable: anyWord })).toMatchObject({ ok: false, error });
});

test('takes a file at the limits', () => {
  expect(read('a\n'.repeat(MAX_LINES)).skipped).toHaveLength(MAX_LINES - 1);
  expect(read(`sol\na${'"'.repeat(MAX_CHARACTERS - 6)}a`).skipped).toHaveLength(1);
});

test('any text gives printable, distinct words that read back the same', () => {
  const pieces = [...'[]#:(/|",;\t\n\n\n\r -.\'1\x1b\u00a0\u0301\u0303\u202eİß', 'sol', 'ÑU', 'árbol', 'n'];
  const unit = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (noise) => {
      const { categories, skipped } = read(`luna\n${noise.replaceAll('\0', '')}`);
      for (const { text } of skipped) expect(printable(text)).toBe(text);
      for (const { name, words } of categories) {
        expect(printable(name + words.join(''))).toBe(name + words.join(''));
        expect(new Set(words.map(fold)).size).toBe(words.length);
        // A sign may be a separator once it stands in a line of its own.
        const plain = ['luna', ...words.filter((word) => /^\p{L}[\p{L} ]*$/u.test(word) && word !== 'luna')];
        expect(read(plain.join('\n'))).toEqual({ categories: [{ name: '', words: plain }], skipped: [] });
      }
    }),
    { numRuns: 400, seed: 16 },
  );
});
