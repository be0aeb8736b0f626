import { expect, it } from 'vitest';
import { newFile, newFolder, run, runJson } from '../../../support/program.js';

const board = () => newFile('*...\n....\n..*.\n....\n');
const playing = (input: string, home?: string) => run(['mines', '--board', board()], { input, home }).stdout;

it('prints the classic grid, with flags, zeros, mines and wrong flags', () => {
  const output = playing('1 4\nf 2 1\nhola\n/pisat\n1 2\n');
  expect(output.replace(/Tiempo .*? s/, 'Tiempo T').replace(/3BV\/s \S+/, '3BV/s R')).toMatchSnapshot();
});

it('undoes a mine: it is still one match, and an assisted one', () => {
  const home = newFolder();
  expect(playing('1 4\n1 1\n/deshacer\n4 1\n3 4\n4 3\n4 4\n', home)).toContain(
    '¡Enhorabuena! Has despejado todas las casillas seguras.',
  );
  expect(runJson('history', { home })).toMatchObject([{ outcome: 'won', assisted: true }]);
  playing('1 4\n1 1\n/deshacer\n', home);
  expect([runJson('history', { home }).length, runJson('resume', { home })]).toMatchObject([
    1,
    [{ moves: 1 }],
  ]);
});

it('gives hints in steps, odds, and a review', () => {
  const output = playing('1 4\n/pista\n/hint\n/pista\n/prob\n1 1\n/revisar\n');
  expect(output).toMatch(
    /\[\/pista explica por qué\][^]*\[\/pista para jugarla\][^]*% de mina[^]*Revisión[^]*Jugada 1 de[^]*Apuesta obligada/,
  );
});

it('gives a share code that replays the board and marks its first cell', () => {
  const input = `5 5\n${Array.from({ length: 81 }, (_, cell) => `${Math.floor(cell / 9) + 1} ${(cell % 9) + 1}\n`).join('')}`;
  const first = run('mines', { input }).stdout;
  const again = run(['mines', '--board', /Código: (\S+)/.exec(first)![1]], { input }).stdout;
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
  ['--daily --seed a', 'no se puede usar junto con --seed'],
])('refuses mines %s', (flags, cause) => {
  expect(run(`mines ${flags}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

it('tells a player the command that resumes their own save', () => {
  const { stdout } = run(['mines', '--player', "O'Hara 2"], { input: '/salir\n' });
  expect(stdout).toContain("buscaminas-ink resume --player 'O'\\''Hara 2'");
});
