import { expect, test } from 'vitest';
import { jsonOf, outputOf } from '../../support/output.js';
import { fixture, newFile, newFolder, run } from '../../support/program.js';

const LIST = 'Palabra;Pista\nEspaña;Limita con Portugal\n';
const lines = (...typed: string[]) => `${typed.join('\n')}\n`;

function playClass(home: string, ...typed: string[]) {
  const args = `hangman --words ${newFile(LIST)} --class --rounds 1 --level normal --music 0`;
  return run(args, { home, input: lines('', '', ...typed, '') });
}

test('pupils take turns, with the clue, the word as it was written, and the table in between', () => {
  const { status, stdout } = playClass(newFolder(), 'Lucía', 'x', 'españa', 'Hugo', 'españa');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Limita con Portugal[^]*«España»[^]*1\. +Lucía +1 +45[^]*1\. +Hugo +1 +50[^]*2\. +Lucía +1 +45[^]*Créditos/,
  );
});

test('"lucia" is asked whether she is Lucía, and a second go at the list earns her nothing', () => {
  const home = newFolder();
  playClass(home, 'Lucía', 'x', 'españa');
  const { stdout } = playClass(home, 'lucia', 's', 'españa');
  expect(stdout).toMatch(/¿Eres Lucía\?[^]*1\. +Lucía +1 +45/);
  expect(jsonOf('players', { home })).toHaveLength(1);
});

test('the closing table has every registered player, and the credits say when the game was made', () => {
  const home = newFolder();
  outputOf('players add Zoe', { home, input: '\n' });
  expect(playClass(home, 'Hugo', 'españa').stdout).toMatch(
    /2\. +Zoe +0 +0[^]*Desarrollado en \w+ de \d{4}\./,
  );
});

test('`words` shows how a list reads, and why a line was left out', () => {
  expect(
    jsonOf(`words ${newFile(`[${'x'.repeat(41)}]\nMarte - El planeta rojo\nR_D2 - Un robot\n`)}`),
  ).toEqual({
    isSure: true,
    words: [{ word: 'Marte', category: null, clue: 'El planeta rojo' }],
    skipped: [
      { line: 1, reason: expect.stringMatching(/categoría.*40/) },
      { line: 3, reason: expect.stringContaining('«_»') },
    ],
  });
  const path = fixture('word-lists/a-category-a-column.csv');
  expect(outputOf(`palabras ${path}`)).toMatch(/frutas\n {2}pera[^]*--columns clues/);
  expect(jsonOf(`words ${path} --columns clues`).words[1]).toEqual({
    word: 'pera',
    category: null,
    clue: 'rojo',
  });
});

test.each([
  ['hangman --rounds 0', '--rounds'],
  ['hangman --class --secret sol', '--class'],
  ['hangman --columns clues', '--words'],
])('%s is wrong usage', (args, cause) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
