import { describe, expect, it } from 'vitest';
import { fixture, newFile, newFolder, readFixture, run, start } from '../../../support/program.js';

const transcript = (name: string) => readFixture(`transcripts/${name}`);
const playing = (name: string, flags: string[] = [], options = {}) =>
  run(['--board', fixture(`transcripts/${name}.board`), ...flags], {
    input: transcript(`${name}.in`),
    ...options,
  });

describe('the transcripts', () => {
  it.each(['classic-win', 'classic-loss'])('%s, byte for byte', (name) => {
    expect(playing(name)).toMatchObject({ status: 0, stdout: transcript(`${name}.out`), stderr: '' });
    expect(playing(name, ['--player', 'ana']).stdout).toBe(transcript(`${name}.out`));
  });

  it.each([
    [['--color'], {}, 'color.out'],
    [[], { FORCE_COLOR: '1' }, 'color.out'],
    [['--color'], { NO_COLOR: '1' }, 'color.out'],
    [['--no-color'], { FORCE_COLOR: '1' }, 'out'],
    [[], { LANG: 'en_US.UTF-8', CI: 'true' }, 'out'],
  ])('with %j and %j', (flags, env, ending) => {
    expect(playing('classic-loss', flags, { env }).stdout).toBe(transcript(`classic-loss.${ending}`));
  });

  it('with the board and the moves as Windows saves them', () => {
    const board = newFile('\ufeffMi tablero\r\n.;.;*\r\n.;.;.\r\n');
    const input = Buffer.from(`\ufeff${transcript('classic-win.in').replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(run(['clasico', '--board', board], { input }).stdout).toBe(transcript('classic-win.out'));
  });
});

it('speaks English', () => {
  expect(playing('classic-loss', ['--lang', 'en']).stdout).toMatch(
    /Row: hola\nEnter a whole number\n[^]*BOOM! You stepped on a mine/,
  );
});

it('deals the same game for the same seed, at any size', () => {
  const input = Array.from(
    { length: 60 },
    (_, cell) => `${Math.floor(cell / 10) + 1}\n${(cell % 10) + 1}\n`,
  ).join('');
  const [one, other, third] = ['a', 'a', 'b'].map(
    (seed) => run(`--width 10 --height 6 --seed ${seed}`, { input }).stdout,
  );
  expect([one === other, one === third, one.match(/\*/g)?.length]).toEqual([true, false, 9]);
});

it('leaves quietly at the end of input, and when its reader goes', async () => {
  expect(run('', { input: '1\n' })).toMatchObject({ status: 0, stderr: '' });
  const { child, closed, output } = start(['--width', '500', '--height', '500'], newFolder());
  child.stdout.destroy();
  expect([await closed, output.stderr]).toEqual([0, '']);
});

it('echoes no control codes, and survives a huge line', () => {
  const { status, stdout } = run('--seed a', { input: `\u001B[2J\u0007\n${'1'.repeat(1_000_000)}\n` });
  expect([status, stdout.includes('Fila: ?[2J?\n'), stdout.match(/número entero/g)?.length]).toEqual([
    0,
    true,
    2,
  ]);
  expect(run('', { input: 'x'.repeat(17 * 2 ** 20) })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('más de 16 MB'),
  });
});
