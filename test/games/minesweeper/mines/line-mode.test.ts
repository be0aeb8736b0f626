import { expect, it } from 'vitest';
import { jsonOf, outputOf } from '../../../support/output.js';
import { newFile, newFolder, run } from '../../../support/program.js';

const board = () => newFile('*...\n....\n..*.\n....\n');
const playing = (input: string, home?: string) => outputOf(['mines', '--board', board()], { input, home });

it('prints the classic grid, with flags, zeros, mines and wrong flags', () => {
  const output = playing('1 4\nf 2 1\nhola\n/pisat\n1 2\n');
  const untimed = output.replace(/Tiempo .*? s/, 'Tiempo T').replace(/ · Estimado .*/, '');
  expect(untimed.replace(/3BV\/s \S+/, '3BV/s R')).toMatchSnapshot();
});

it('undoes a mine: it is still one match, and an assisted one', () => {
  const home = newFolder();
  expect(playing('1 4\n1 1\n/deshacer\n4 1\n3 4\n4 3\n4 4\n', home)).toContain(
    '¡Enhorabuena! Has despejado todas las casillas seguras.',
  );
  expect(jsonOf('history', { home })).toMatchObject([{ outcome: 'won', assisted: true }]);
  playing('1 4\n1 1\n/deshacer\n', home);
  expect([jsonOf('history', { home }).length, jsonOf('resume', { home })]).toMatchObject([1, [{ moves: 1 }]]);
});

it('gives hints in steps, odds, and a review', () => {
  const output = playing('1 4\n/pista\n/hint\n/pista\n/prob\n1 1\n/revisar\n');
  expect(output).toMatch(
    /\[\/pista explica por qué\][^]*\[\/pista para jugarla\][^]*% de mina[^]*Revisión[^]*Jugada 1 de[^]*Apuesta obligada/,
  );
});

it('gives a share code that replays the board and marks its first cell', () => {
  const input = `5 5\n${Array.from({ length: 81 }, (_, cell) => `${Math.floor(cell / 9) + 1} ${(cell % 9) + 1}\n`).join('')}`;
  const first = outputOf('mines', { input });
  const again = outputOf(['mines', '--board', /Código: (\S+)/.exec(first)![1]], { input });
  const grids = (output: string) => output.split('\n').filter((line) => line.includes('|'));
  expect(grids(again)).toEqual(grids(first));
  expect(again).toContain('Empieza por la fila 5, columna 5.');
});

it.each([
  ['--width 9 --height 9 --mines 81 --deal safe', 'el máximo es 80'],
  ['--width 9 --height 9 --mines 73 --deal opening', 'el máximo es 72'],
  ['--width 3 --height 3', 'demasiado pequeño'],
  ['--mines 0', 'número entero de 1'],
  ['--level expert --width 9', 'no se puede usar junto con --width'],
  ['--logic deep --width 5 --height 5', 'al menos 8 casillas por lado'],
  ['--logic deep --width 9 --height 9 --mines 3', 'pon entre 10 y 20'],
  ['--logic simple --width 9 --height 9 --mines 30', 'el máximo es 20'],
  ['--logic deep --deal safe', 'sin adivinar'],
  ['--race a --daily', 'no se puede usar junto con --daily'],
  ['--daily --seed a', 'no se puede usar junto con --seed'],
])('refuses mines %s', (flags, cause) => {
  expect(run(`mines ${flags}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

it('tells a player the command that resumes their own save', () => {
  const stdout = outputOf(['mines', '--player', "O'Hara 2"], { input: '/salir\n' });
  expect(stdout).toContain("buscaminas-ink resume --player 'O'\\''Hara 2'");
});

it('records a begun game that is dealt again or retried as given up, and no other', () => {
  const home = newFolder();
  playing('/repetir\n1 4\n/repetir\n1 4\n/nueva\n/nueva\n', home);
  const givenUp = { outcome: 'lost', gaveUp: true };
  expect(jsonOf('history', { home })).toMatchObject([givenUp, givenUp]);
});

it('races a game in your history, and shares the result as practice', () => {
  const home = newFolder();
  const moves = '1 4\n4 1\n3 4\n4 3\n4 4\n';
  playing(moves, home);
  const [{ id }] = jsonOf('history', { home });
  expect(outputOf(`mines --race ${id}`, { home, input: `${moves}/compartir\n` })).toMatch(
    /Carrera contra[^]*Empieza por la fila 1, columna 4[^]*Tú 42 % · [^]*Enhorabuena[^]*[Ll]a carrera[^]*4×4 con 2.* \d{4}-\d\d-\d\d · ganada · práctica/,
  );
});

it('explains a cell, says whether any is safe, and leads from a mistake to its drill', () => {
  const input = '3 1\n/safe\n/explain 1 2\n/explain 9 9\n1 1\n/drill\n';
  const stdout = outputOf(['mines', '--board', newFile('*.*.\n....\n....\n'), '--lang', 'en'], { input });
  expect(stdout).toMatch(
    /No need to guess[^]*\(1,2\) is safe[^]*a row from 1 to 3[^]*A mistake[^]*\/drill\n[^]*your game/i,
  );
});

it('plays a past daily as practice', () => {
  const stdout = outputOf('mines --daily --date 2026-01-01 --level beginner');
  expect(stdout).toMatch(/práctica/);
});
