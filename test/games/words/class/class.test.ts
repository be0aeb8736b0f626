import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { lobbyOf } from '../../../arcade/room/support.js';
import { KEY } from '../../../support/keys.js';
import { play } from '../../../support/play.js';
import { jsonOf, outputOf } from '../../../support/output.js';
import { fixture, newFile, newFolder, readFixture } from '../../../support/program.js';

const CLUES = { marte: 'El planeta rojo', tigre: 'Felino con rayas' };
const newList = () => newFile('Palabra;Pista\nMarte;El planeta rojo\ntigre;Felino con rayas\n', 'tema.csv');
const newClass = () => newFile('Muro, Ana\nMaría del Carmen López\nMuñoz, Pedro\n', '3A.txt');

async function dealt({ waitFor, screen }: Pick<ReturnType<typeof play>, 'waitFor' | 'screen'>) {
  await waitFor(/El planeta rojo|Felino con rayas/);
  return screen().includes(CLUES.marte) ? 'marte' : 'tigre';
}

test('a Wordle class deals a new word in an extra turn, saves its sheet, and is remembered', async () => {
  const [home, list] = [newFolder(), newList()];
  const game = play(`wordle --words ${list} --class --pupils ${newClass()} --rounds 1 --player Profe`, {
    home,
  });
  await game.choose('María del Carmen López');
  const first = await dealt(game);
  await game.send(`perro\r${first}\r`, 'Intro continuar');
  expect(game.screen()).not.toMatch(/práctica/i);
  await game.send(KEY.enter, /María del Carmen López +9,0 +1 de 1\n.*Muñoz, Pedro +no ha jugado/);
  await game.send(KEY.enter, 'ya ha jugado');
  await game.choose('María del Carmen López');
  const second = await dealt(game);
  // Rounds are put in order by when they ended.
  game.pass(60_000);
  expect(second).not.toBe(first);
  await game.send(`${second}\r`, 'Intro continuar');
  await game.send(KEY.enter, /López +9,0 +1 de 1/);
  await game.send(KEY.enter, 'ya ha jugado');
  await game.send(KEY.escape, 'Ha jugado 1 de 3');
  await game.send(KEY.enter);
  await game.choose('Guardar las notas', 'Archivo:');
  await game.send(KEY.enter);
  await game.exited;

  const saved = readFileSync(join(dirname(list), 'notas-tema-3A.csv'), 'utf8');
  expect(saved.split('\r\n').slice(1)).toEqual([
    'María del Carmen López;9;1;1;;',
    '"Muñoz, Pedro";;0;0;;no ha jugado',
    '"Muro, Ana";;0;0;;no ha jugado',
    '',
  ]);
  expect(outputOf(`notas --words ${list} --csv`, { home })).toBe(saved);
  expect(jsonOf('ranking', { home })).toEqual([]);
});

test('a class in a room gives the same sheet, which `marks` finds', async () => {
  const list = newList();
  const { home, host, arrive } = await lobbyOf(`serve --words ${list} --pupils ${newClass()} --rounds 1`);
  const pupil = arrive();
  await pupil.choose('María del Carmen López', 'Hola');
  await host.send(KEY.enter);
  const word = await dealt(pupil);
  await pupil.send(`z${word}`, '¡Has ganado!');
  await host.send('n', /María del Carmen López +9,0 +1 de 1/);
  expect(jsonOf(`marks --words ${list}`, { home })).toEqual({
    pupils: [
      { name: 'María del Carmen López', mark: 9, right: 1, played: 1 },
      { name: 'Muñoz, Pedro', mark: null, right: 0, played: 0 },
      { name: 'Muro, Ana', mark: null, right: 0, played: 0 },
    ],
    words: [{ word: expect.stringMatching(new RegExp(word, 'i')), right: 1, played: 1 }],
  });
});

test('a class that the first release stored has marks, with its list corrected and read in full', () => {
  const home = newFolder();
  cpSync(fixture('released-class'), home, { recursive: true });
  const list = join(home, 'tema3.csv');
  writeFileSync(list, readFixture('released-class/tema3.csv').replace('oxijeno', 'oxígeno'));
  expect(jsonOf(`marks --words ${list}`, { home }).pupils).toEqual([
    { name: 'Hugo', mark: 8, right: 2, played: 2 },
    { name: 'Lucía', mark: 10, right: 2, played: 2 },
    { name: 'Muñoz', mark: 0, right: 0, played: 2 },
    { name: 'Muro', mark: 9, right: 2, played: 2 },
  ]);
});

test('in line mode a pupil types a number or a part of their name', () => {
  const [home, list] = [newFolder(), newFile('tigre\n')];
  const stdout = outputOf(`wordle --words ${list} --class --pupils ${newClass()} --rounds 1`, {
    home,
    input: 'Zoe\ncarmen\ntigre\n3\nperro\ntigre\n\n',
  });
  expect(stdout).toMatch(
    /No hay nadie así[^]*López +10,0.*\n.*Pedro +no ha jugado\n.*Ana +9,0[^]*Han jugado 2 de 3/,
  );
});

test.each([
  ['beside the grid', 'tigre;Felino con rayas'],
  ['over a wide grid', 'fotosíntesis;Así fabrican las plantas su alimento con la luz'],
])('on a projector Wordle has the name and the clue in block letters, %s', async (_, row) => {
  const list = newFile(`Palabra;Pista\n${row}\n`);
  const game = play(`wordle --words ${list} --class --pupils ${newFile('Begoña\n')}`, {
    columns: 120,
    rows: 30,
  });
  await game.choose('Begoña', 'Intento 1');
  expect(game.screen()).toMatchSnapshot();
});
