import { expect, test } from 'vitest';
import { jsonOf, outputOf } from '../../support/output.js';
import { newFile, newFolder, run } from '../../support/program.js';

const lines = (...typed: string[]) => `${typed.join('\n')}\n`;

test('with --secret the first line is a guess, and the round is kept without points', () => {
  const home = newFolder();
  const { stdout, status } = run('ahorcado --secret Casa --player Ana', {
    home,
    input: lines('a', '7', 'x', 'casa', '2'),
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /\n_ a _ a\n[^]*Solo valen letras[^]*Intentos: 5[^]*¡Has ganado![^]*Ana +1 +25 +Normal[^]*Créditos/,
  );
  expect(stdout).not.toContain('INTRO');
  const history = jsonOf('history', { home });
  expect(history).toMatchObject([{ game: 'hangman', outcome: 'won', points: 0 }]);
  expect(outputOf(`replay ${history[0].id}`, { home })).toMatch(/Jugada 1 de 3[^]*_ a _ a[^]*c a s a/);
});

test('the whole flow, in English, with a refused name and a step back', () => {
  const input = lines('', 'x', 'Bea', '', '1', '', '2', '2', '0', ...'zqxjkwvf', '2');
  expect(outputOf('hangman --lang en --seed 1', { input })).toMatch(
    /contributors, 2026[^]*must have 2 to 15[^]*Rules[^]*Mode[^]*Mode[^]*0 +Easy +8 tries[^]*Music[^]*You lost! The word was “[a-z]+”[^]*Bea +0 +0 +Hard[^]*Credits/,
  );
});

test('a round dealt at random is saved, resumed and enters the lasting ranking', () => {
  const home = newFolder();
  for (const [name, value] of Object.entries({ rules: 'dictionary', level: 'hard', music: '0' }))
    outputOf(`config set hangman.${name} ${value}`, { home });
  const saved = outputOf('hangman --player Ana', { home, input: lines('', '', 'ñ', '/salir') });
  expect(saved).toContain('Partida guardada');
  expect(saved).not.toContain('Opción');
  const stdout = outputOf('hangman --player Ana', { home, input: lines('', 's', 'xx', 'yy', 'zz', '2') });
  expect(stdout).toMatch(
    /sin terminar[^]*Letras: +ñ[^]*Has perdido[^]*· Clasificación\n.*\n› 1\. +Ana +0 +0 +Difícil/,
  );
  const guest = outputOf('hangman', {
    home,
    input: lines('', 'invitado', '', 'ww', 'xx', 'yy', 'zz', '2'),
  });
  expect(guest).toMatch(/juega con tu\snombre[^]*\n {2}1\. +Ana/);
});

test('pupils who play one list see each other, and a word counts only the first time', () => {
  const home = newFolder();
  const pupil = (nick: string, list: string, ...typed: string[]) =>
    run(`hangman --words ${newFile(list)} --level normal --music 0`, {
      home,
      input: lines('', nick, '', ...typed, '2'),
    });
  const first = pupil('Ana', '[Fauna]\ngato\nr_d2\n', 'gato', '1', 'x', 'gato');
  expect(first.stderr).toMatch(/3.*r_d2/);
  expect(first.stdout).toMatch(/Categoría: Fauna[^]*Puntos: +75/);
  pupil('Eva', 'perro', 'perro');
  const { stdout } = pupil('Bea', 'GATO\r\n', 'x', 'gato');
  expect(stdout).toMatch(
    /esta lista\n.*\n {2}1\. +Ana +1 +40 +Normal\n› 2\. +Bea +1 +35 +Normal\n {2}3\. +Eva +0 +0\n\n/,
  );
});

test('ñ is free where no word can have it, and a miss where one could', () => {
  const input = lines('', '', 'ñ', 'niño');
  const stdout = outputOf('hangman --lang en --player Ana --rules dictionary --level hard --music 0', {
    input,
  });
  expect(stdout.match(/These words have no “ñ”/g)).toHaveLength(2);
  expect(stdout).not.toContain('Miss:');
  expect(outputOf('hangman --lang en --secret cat', { input: 'ñ\n' })).toContain('Miss: “ñ”');
});

test('a name is called a name, the result comes before the choices, and a list has no id in the history', () => {
  const home = newFolder();
  const stdout = outputOf(`hangman --words ${newFile('[Fauna]\ngato\n')} --level normal --music 0`, {
    home,
    input: lines('', 'x', 'Ana', '', 'gato'),
  });
  expect(stdout).toContain('El nombre debe tener');
  expect(stdout).toContain('Categoría: Fauna · 4 letras');
  expect(stdout).toMatch(/«gato».\n\n 1 {2}Jugar otra vez\n 2 {2}Salir\nOpción/);
  expect(outputOf('history', { home })).toContain('lista propia');
});

test('two players: the secret is checked and never shown', () => {
  const input = lines('', '', 'r2d2', 'Costa Rica', 'a');
  const stdout = outputOf('hangman --two-players --player Ana --level hard --music 0', { input });
  expect(stdout).toMatch(/solo puede llevar letras[^]*_ _ _ _ a {3}_ _ _ a/);
  expect(stdout).not.toMatch(/r2d2|costa/i);
});

test.each([
  ['--level easy', 2, '--rules dictionary'],
  ['--rules dictionary --category frutas', 2, 'no hay categorías'],
  ['--category coches', 2, 'animales, frutas'],
  ['--music 4', 2, 'de 0 a 3'],
  ['--secret r2d2', 2, 'solo puede llevar letras'],
  ['--two-players --secret gato', 2, '--two-players'],
  ['--words no-such-file', 1, 'no-such-file'],
])('%s is refused', (flags, status, reason) => {
  expect(run(`hangman ${flags}`)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});
