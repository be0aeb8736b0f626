import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../source/core/language.js';
import { fold } from '../../../source/core/text.js';
import {
  CATEGORY_IDS,
  loadCategories,
  loadHangmanWords,
  loadWordleWords,
} from '../../../source/games/words/dictionaries.js';

const distinct = (words: readonly string[]) => new Set(words.map(fold)).size;

describe.each(LANGUAGES)('%s', (dictionary) => {
  test('Wordle has 900 distinct answers, and each is an accepted guess', async () => {
    const { answers, guesses } = await loadWordleWords(dictionary);
    expect(answers.length).toBeGreaterThanOrEqual(900);
    expect(distinct(answers)).toBe(answers.length);
    expect(answers.filter((word) => !guesses.has(fold(word)))).toEqual([]);
    expect(guesses.size).toBeGreaterThan(10_000);
    expect([...guesses].filter((word) => !/^[a-zñ]{5}$/.test(word))).toEqual([]);
  });

  test('Ahorcado has 3,000 distinct words without accents or ñ', async () => {
    const words = await loadHangmanWords(dictionary);
    expect(words.length).toBeGreaterThanOrEqual(3000);
    expect(distinct(words)).toBe(words.length);
    expect(words.filter((word) => !/^[a-z]{5,12}$/.test(word))).toEqual([]);
  });

  test('every category is full, of words and phrases without repeats', async () => {
    const categories = await loadCategories(dictionary);
    expect(categories.map(({ id }) => id)).toEqual(CATEGORY_IDS);
    for (const { id, words } of categories) {
      expect(words.length).toBeGreaterThanOrEqual(id === 'fruits' ? 40 : 60);
      expect(distinct(words)).toBe(words.length);
      expect(words.filter((word) => !/^[a-záéíóúüñ]+([ -][a-záéíóúüñ]+)*$/i.test(word))).toEqual([]);
    }
  });

  test('the data follows the lists that mend it', async () => {
    const list = (name: string) =>
      readFileSync(`scripts/words/${dictionary}/${name}.txt`, 'utf8')
        .replace(/#.*/g, '')
        .split(/\s+/)
        .filter(Boolean);
    const { answers, guesses } = await loadWordleWords(dictionary);
    const secrets = new Set([...answers, ...(await loadHangmanWords(dictionary))]);
    expect([...list('drop-secrets'), ...list('rude')].filter((word) => secrets.has(word))).toEqual([]);
    expect(list('add-secrets').filter((word) => !secrets.has(word))).toEqual([]);
    const added = ['add', 'recent', ...(dictionary === 'es' ? ['subtitle'] : [])].flatMap((name) =>
      list(`${name}-guesses`),
    );
    expect(added.filter((word) => !guesses.has(fold(word)))).toEqual([]);
  });
});

test('Spanish keeps true spellings and accepts everyday loans', async () => {
  const { answers, guesses } = await loadWordleWords('es');
  expect(answers).toEqual(expect.arrayContaining(['árbol', 'sueño', 'tigre']));
  expect(['kilos', 'karma', 'sushi', 'pista', 'salir', 'suena'].filter((word) => !guesses.has(word))).toEqual(
    [],
  );
  const categories = await loadCategories('es');
  expect(categories.map(({ name }) => name)).toEqual([
    'animales',
    'frutas',
    'geografía',
    'países',
    'objetos',
  ]);
  expect(categories[3].words).toEqual(expect.arrayContaining(['Costa Rica', 'Guinea-Bisáu', 'España']));
});

test.each([
  ['es', 'birra porfa donut finde'],
  ['en', 'fecal queso unsee runup tarse'],
] as const)('%s accepts %s, and deals none of them', async (dictionary, words) => {
  const { answers, guesses } = await loadWordleWords(dictionary);
  expect(words.split(' ').filter((word) => !guesses.has(word))).toEqual([]);
  expect(answers.filter((word) => words.split(' ').includes(fold(word)))).toEqual([]);
});

test('all the data compresses to under 350 KB', () => {
  const folder = 'source/games/words/data';
  const data = Buffer.concat(readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`)));
  expect(gzipSync(data).length).toBeLessThan(350_000);
});
