/** Other terminals, locales and ways to end than the usual ones. */
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { expect, it, onTestFinished, vi } from 'vitest';
import { KEY } from '../../support/keys.js';
import { expectRestored, playInPty } from '../../support/play.js';
import { PROGRAM, newFile, newFolder, run, runJson } from '../../support/program.js';
import { openPty } from '../../support/pty.js';

const BOARD = '*...\n....\n..*.\n....\n';
const afterMove = () => run('--seed a', { input: '2\n2\n' }).stdout.split('\n').slice(14, 24);

it.each([{ NO_COLOR: '1' }, { NO_COLOR: '1', FORCE_COLOR: '1' }])(
  'draws the right board with %j',
  async (env) => {
    const [game, expected] = [playInPty('--seed a', { env }), afterMove()];
    await game.waitFor('Fila:');
    await game.send('2\r2\r', () => game.grid().join() === expected.join());
    expect(game.output()).not.toContain('Warning');
  },
);

it('is not shifted by anything written to stderr, and passes it on at the end', async () => {
  const noisy = `process.on('SIGUSR1', () => {
    process.emitWarning('planted'); console.error('a\\n'.repeat(5)); require('fs').writeSync(2, '\\n'.repeat(40) + 'raw');
  })`;
  const game = playInPty('--seed a', { env: { NODE_OPTIONS: `-r ${newFile(noisy, 'noisy.cjs')}` } });
  await game.send('2\r', 'Columna:');
  game.pty.kill('SIGUSR1');
  await game.waitFor('raw');
  const expected = afterMove();
  await game.send('2\r', () => game.grid().join() === expected.join());
  expect(game.output()).not.toContain('planted');
  await game.send(KEY.ctrlC);
  await game.exited;
  expect(game.output()).toContain('planted');
});

function savedTime(home: string) {
  const [name] = readdirSync(join(home, 'saves'));
  return JSON.parse(readFileSync(join(home, 'saves', name), 'utf8')).elapsedMs;
}

it.each([
  ['SIGTERM', []],
  ['SIGHUP', []],
  ['SIGINT', ['--plain']],
  ['SIGHUP', ['--plain']],
])('saves the clock on %s %j', async (signal, flags) => {
  const home = newFolder();
  const game = playInPty(['mines', '--board', newFile(BOARD), ...flags], { home });
  await game.send(flags.length > 0 ? '1 4\r' : ':1 4\r', () => runJson('resume', { home }).length === 1);
  await sleep(1100);
  game.pty.kill(signal);
  await game.exited;
  expect(savedTime(home)).toBeGreaterThan(1000);
});

it('ends quietly, with the clock saved, when the window is closed and no signal says so', async () => {
  const [home, report] = [newFolder(), newFile('')];
  const script = `trap '' HUP; "$@" 2>${report}; echo "status $?" >>${report}`;
  const game = openPty(
    'bash',
    ['-c', script, '-', process.execPath, PROGRAM, 'mines', '--board', newFile(BOARD)],
    {
      env: { BUSCAMINAS_HOME: home },
    },
  );
  await game.send(':1 4\r', '00:01');
  game.pty.destroy();
  await vi.waitFor(
    () => expect(readFileSync(report, 'utf8')).toMatch(/^(Hangup\n)?status (0|129)\n$/),
    20_000,
  );
  expect(savedTime(home)).toBeGreaterThan(1000);
});

it('plays on, unsaved, where no file may grow', async () => {
  const game = openPty(
    'bash',
    ['-c', 'ulimit -f 0; exec "$@"', '-', process.execPath, PROGRAM, 'mines', '--board', newFile(BOARD)],
    {
      env: { BUSCAMINAS_HOME: newFolder() },
    },
  );
  await game.send(':1 4\r', 'sin guardar');
  await game.send(':1 1\r', 'Has pisado');
  await game.send(KEY.ctrlC);
  expect(await game.exited).toMatchObject({ exitCode: 0, signal: 0 });
  expectRestored(game);
});

it('takes Alt with a key for neither Esc nor that key, and Delete for itself', async () => {
  const game = playInPty('--seed a');
  await game.send(
    `9 9\u001B\u007F${KEY.ctrlU}\u001Bf123${KEY.left}${KEY.left}\u001B[3~\r`,
    /Fila: 13\n +Columna:/,
  );
});

it('times a game by a clock that the system cannot set', async () => {
  const home = newFolder();
  const stepping = `let calls = 0; const { now } = Date; Date.now = () => now() + 3600000 * calls++;`;
  const env = { NODE_OPTIONS: `-r ${newFile(stepping, 'clock.cjs')}` };
  run(['mines', '--board', newFile(BOARD)], { home, env, input: '1 4\n1 1\n' });
  expect(runJson('history', { home })[0].elapsedMs).toBeLessThan(60_000);
});

it('draws Unicode under a locale that names no encoding', async () => {
  await playInPty('wordle', { env: { LANG: 'es_CU' } }).waitFor(/▀▀▀[^]*Ñ/);
});

it.each([[[]], [['--plain']]])('reads and writes ñ as one byte on a Latin-1 terminal %j', async (flags) => {
  const pty = spawn(process.execPath, [PROGRAM, 'wordle', '--secret', 'sueño', ...flags], {
    encoding: null,
    env: { ...process.env, LANG: 'es_ES.ISO-8859-1', BUSCAMINAS_HOME: newFolder() },
  });
  onTestFinished(() => pty.kill('SIGKILL'));
  let output = '';
  pty.onData((bytes) => (output += bytes.toString('latin1')));
  await vi.waitFor(() => expect(output).toContain('palabra'), 20_000);
  pty.write(Buffer.from('sueño\r', 'latin1'));
  await vi.waitFor(() => expect(output).toMatch(/¡Has|¡Ganaste/), 20_000);
  expect(output).not.toMatch(/[\xc2\xc3\xe2][\x80-\xbf]/);
});

it('ships only what Node loads by itself, with every licence and notice', () => {
  const folder = join(PROGRAM, '..');
  expect(readdirSync(folder).filter((name) => !/\.(c?js|txt)$|^(types|page)$/.test(name))).toEqual([]);
  const notices = readFileSync(join(folder, 'THIRD-PARTY.txt'), 'utf8');
  expect(notices).toMatch(
    /Lodash[^]*yoga-layout .*\n\nCopyright \(c\) Meta Platforms, Inc\. and affiliates\./,
  );
  expect(spawnSync(process.execPath, ['--check', join(folder, 'main.cjs')]).status).toBe(0);
});

it.each([
  ['mines --seed a', ' f!'],
  ['wordle --secret tigre', 'perro\r'],
  ['hangman --secret gato', 'axz'],
  ['mastermind --guest --pegs 4', '1122\r'],
  ['menu', ''],
])("draws %s with the glyphs of Linux's console", async (args, keys) => {
  const game = playInPty(args, { env: { TERM: 'linux' }, columns: 128, rows: 48 });
  await game.waitFor('Esc');
  await game.send(`${keys}?`, /Ayuda|Teclas/);
  expect(game.output().match(/[^\0-\xff─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█▒░■←↑→↓▲▼•≈]/g)).toBeNull();
});
