/** Opening a list on the screen, and playing what only a list has. */
import { expect, test } from 'vitest';
import {
  reduceRound,
  outcomeOf,
  shownCharacters,
  startRound,
} from '../../../source/games/hangman/reducer.js';
import { parseListed } from '../../../source/games/hangman/rules.js';
import { progressOf, restoreRound } from '../../../source/games/hangman/stored.js';
import { advice, reviewed } from '../../../source/games/wordle/answers.js';
import { rowsOf } from '../../../source/games/wordle/engine/rules.js';
import { KEY } from '../../support/keys.js';
import { play } from '../../support/play.js';
import { jsonOf, outputOf } from '../../support/output.js';
import { newFile, newFolder, run } from '../../support/program.js';

function roundOf(written: string) {
  const secret = parseListed(written) ?? '';
  return startRound({ secret, rules: 'categories', level: 'normal', clue: null, source: 'list-a' });
}

test.each([
  ['H2O', '_2_', 'h2o'],
  ['2 de mayo', '2 __ ____', '2 de mayo'],
  ['¿Qué hora es?', '¿___ ____ __?', '?que hora es?'],
  ['Ojo, pez', '___, ___', 'ojo pez'],
  ['Straße', '____ß_', 'strasse'],
  ['Straße', '____ß_', 'Straße'],
])('Ahorcado opens %s as %s, and takes %s', (written, shown, text) => {
  const round = roundOf(written);
  expect(
    shownCharacters(round)
      .map((each) => each ?? '_')
      .join(''),
  ).toBe(shown);
  const won = restoreRound(progressOf(reduceRound(round, { type: 'guess', text })));
  expect(won && outcomeOf(won)).toBe('won');
});

test('a proverb of 80 characters is guessed whole, and saved', () => {
  const text = 'No dejes para mañana lo que puedas hacer hoy, ni para la tarde lo que toca ahora';
  const won = restoreRound(progressOf(reduceRound(roundOf(text), { type: 'guess', text })));
  expect([text.length, won && outcomeOf(won), parseListed(`${text}s`)]).toEqual([80, 'won', undefined]);
});

test.each(['2', 'h2', 'h3o'])('%s costs no try against H2O', (text) => {
  expect(reduceRound(roundOf('H2O'), { type: 'guess', text })).toMatchObject({
    moves: [],
    remark: { key: 'notLetters' },
  });
});

test.each(['1234', 'a1', 'кот', 'so\u001Bl'])('%j has too little to guess, or is no text', (word) => {
  expect(parseListed(word)).toBeUndefined();
});

test("Wordle's coach tells apart long words that begin alike", async () => {
  const list = ['constitución', 'construcción', 'constelación', 'contaminante', 'sol', 'tigre'];
  const source = { language: 'es', list } as const;
  const match = { puzzle: { rules: 'standard', secret: 'construcción' }, guesses: ['constitucion'] } as const;
  const asked = { rules: 'standard', source, length: 12 } as const;
  expect(await advice({ ...asked, rows: [] })).toMatchObject({ tip: { left: 4 } });
  expect(await advice({ ...asked, rows: rowsOf(match) })).toMatchObject({
    tip: { left: 1, written: 'construcción' },
  });
  const steps = await reviewed({ source, match: { ...match, guesses: ['constitucion', 'construccion'] } });
  expect(steps.map(({ before, played }) => [before, played.left])).toEqual([
    [4, 1],
    [1, 0],
  ]);
});

test('Wordle takes any letters at other lengths, and keeps the marks of the five-letter words', () => {
  const [home, path] = [newFolder(), newFile('tigre\nvolcán\nsol\n')];
  const wordle = (flags: string, ...typed: string[]) =>
    outputOf(`wordle --words ${path} --player ana ${flags}`, { home, input: typed.join('\n') });
  expect(wordle('', 'zzzzz', 'tigre')).toMatch(/no está en el diccionario[^]*Ganaste en 1/);
  expect(wordle('--length 6', 'tigre', 'zzzzzz', 'volcan')).toMatch(
    /palabra de 6 letras[^]*exactamente 6[^]*Ganaste en 2/,
  );
  expect(jsonOf(`marks --words ${path}`, { home }).pupils).toMatchObject([
    { name: 'ana', right: 2, played: 2 },
  ]);
});

test.each([
  ['wordle --words x --length 13', 'de 3 a 12'],
  ['wordle --length 6', '--words'],
  ['hangman --word-column 2', '--words'],
])('%s is refused', async (args, reason) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test('the teacher picks the columns of a doubtful list, once', async () => {
  const [home, path] = [newFolder(), newFile('Voz;Glosa\nhorse;caballo\n')];
  const game = play(`wordle --words ${path} --length any`, { home });
  await game.waitFor('2 palabras');
  await game.send(KEY.enter, /Palabra +Definición[^]*horse +caballo/);
  await game.choose('No, elegir las columnas', 'La primera fila');
  await game.choose('Los nombres de las columnas', 'hay que adivinar');
  await game.choose('Glosa', 'las definiciones');
  await game.choose('Voz', 'como elegiste');
  await game.send(KEY.enter, 'Definición: horse');
  await game.send(`caballo${KEY.enter}`, 'Has ganado');
  expect(jsonOf(`words ${path}`, { home })).toMatchObject({
    words: [{ word: 'caballo', clue: 'horse' }],
    isSure: true,
  });
  await play(`hangman --words ${path}`, { home }).waitFor('Pulsa INTRO');
});

test("Wordle's menu opens a list, whose longest word fits the smallest window", async () => {
  const game = play('menu', { columns: 40, rows: 24 });
  await game.waitFor('Wordle');
  await game.choose('Wordle', 'Tu lista');
  await game.choose('Tu lista', 'Archivo:');
  await game.send(newFile('constitución\n') + KEY.enter, '1 palabra');
  await game.send(KEY.enter, 'Solo yo');
  await game.send('1', '12 letras');
  await game.send('constitucion', /C +O +N +S +T +I +T +U +C +I +O +N/);
  await game.send(KEY.enter, 'Has ganado');
});
