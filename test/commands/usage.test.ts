import { truncateSync } from 'node:fs';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../source/commands/list.js';
import { VERSION } from '../../source/core/version.js';
import { outputOf } from '../support/output.js';
import { newFile, newFolder, run } from '../support/program.js';

it.each([
  ['minse', 'No existe la orden «minse». ¿Querías decir mines?'],
  ['--widht 3', 'No existe la opción --widht. ¿Querías decir --width?'],
  ['mines --levle expert --lang en', 'There is no option --levle. Did you mean --level?'],
  ['players ad ana', '¿Querías decir add?'],
  ['--width', 'A la opción --width le falta su valor.'],
  ['--width 1', '--width debe ser un número entero de 2 a 500, no «1».'],
  ['--height 501', 'de 2 a 500'],
  ['--lang fr', 'Puede ser: es, en.'],
  ['inspect', 'Falta el argumento BOARD.'],
  ['mines extra', 'Sobran argumentos.'],
  ['autoplay', 'Falta elegir una de estas: mines'],
  ['--player x', 'de 2 a 15 caracteres'],
  ['history --game chess', 'no admite «chess»'],
  ['\u001B[2J', '«?[2J»'],
])('%j is wrong usage', (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

it('names a file that it cannot use, and why', () => {
  const huge = newFile('');
  truncateSync(huge, 2 ** 30);
  const causes = {
    'nada.txt': 'no existe',
    [newFolder()]: 'es una carpeta',
    [huge]: 'límite de 64 MB',
    '/dev/zero': 'límite de 64 MB',
    [newFile('..*\n..\n')]: 'línea 2',
  };
  for (const [path, cause] of Object.entries(causes)) {
    expect(run(['--board', path])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(new RegExp(`^Error: .*${path}.*${cause}.*\n$`, 'i')),
    });
  }
});

it('gives an English reader English examples', () => {
  expect(run('import --help --lang en').stdout).toMatch(/import backup\.json\n.*import replays\//);
});

it.each(COMMANDS.map(({ name }) => name))('%s --help has examples, in Spanish', (name) => {
  const { status, stdout } = run(`${name} --help`);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(new RegExp(`^Uso: buscaminas-ink ${name}[^]*Ejemplos:\n  buscaminas-ink ${name}`)),
  ]);
  expect(stdout).not.toMatch(/Usage|Options|Commands|display help/);
});

it('names every command in a help that is short and grouped', () => {
  const stdout = outputOf('--help');
  for (const { name } of COMMANDS) expect(stdout).toMatch(new RegExp(` ${name}\\b`));
  expect(stdout).toMatch(/Jugar:\n {2}classic[^]*Mejorar:\n {2}learn/);
  expect(stdout.split('\n').length).toBeLessThan(52);
});

it('has --help in English, and --version', () => {
  expect(outputOf('--lang en --help')).toMatch(/^Usage: buscaminas-ink[^]*Examples:/);
  expect(outputOf('--version')).toBe(`${VERSION}\n`);
});
