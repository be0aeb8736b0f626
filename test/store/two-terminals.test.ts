import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { KEY } from '../support/keys.js';
import { playInPty } from '../support/play.js';
import { newFile, newFolder, run, runJson, start } from '../support/program.js';
import { addPlayer } from '../support/records.js';

const DAILY = ['wordle', '--daily'];

async function opened(args: string[], home: string, prompt = 'palabra') {
  const game = start(args, home);
  await game.printed(prompt);
  const finish = async (input: string) => {
    game.child.stdin.end(input);
    await game.closed;
    return game.output.stdout;
  };
  return { ...game, finish };
}

it.each([
  ['leaves', '/salir\n'],
  ['plays', 'libro\n'],
])('an idle terminal that %s gives a daily no tries back', async (_name, input) => {
  const home = newFolder();
  const idle = await opened(DAILY, home);
  run(DAILY, { home, input: 'perro\nmundo\n' });
  expect(await idle.finish(input)).toContain('ha seguido en otra ventana');
  expect(runJson('resume', { home })).toMatchObject([{ moves: 2 }]);
});

it('a stale terminal goes on from where the other left the game', async () => {
  const home = newFolder();
  const idle = await opened(DAILY, home);
  run(DAILY, { home, input: 'perro\n' });
  expect(await idle.finish('libro\nzzzzz\nmundo\n')).toMatch(/otra ventana[^]*p e r r o[^]*m u n d o/);
  expect(runJson('resume', { home })).toMatchObject([{ moves: 2 }]);
});

it('a terminal that only looked does not make the one that plays stale', async () => {
  const home = newFolder();
  const playing = await opened(DAILY, home);
  run(DAILY, { home, input: '/salir\n' });
  expect(await playing.finish('perro\n')).not.toContain('otra ventana');
  expect(runJson('resume', { home })).toMatchObject([{ moves: 1 }]);
});

it.each(['SIGTERM', 'Ctrl+C', 'Salir sin guardar'])(
  'an idle screen ended by %s keeps the moves of another',
  async (way) => {
    const home = newFolder();
    run(['mines', '--board', newFile('*...\n....\n..*.\n....\n')], { home, input: '1 4\n/salir\n' });
    const [{ id }] = runJson('resume', { home });
    const idle = playInPty(['resume', id], { home });
    await idle.waitFor('bandera');
    if (way.startsWith('Salir')) await idle.send(KEY.escape, 'Volver a la partida');
    run(['resume', id], { home, input: 'f 1 1\n4 1\n' });
    if (way === 'SIGTERM') idle.pty.kill(way);
    else await (way === 'Ctrl+C' ? idle.send(KEY.ctrlC) : idle.choose(way));
    await idle.exited;
    expect(idle.screen()).toContain('ha seguido en otra ventana');
    expect(runJson('resume', { home })).toMatchObject([{ moves: 3 }]);
  },
);

it('keeps the game of a player deleted meanwhile as a guest’s, and says so', async () => {
  const home = newFolder();
  addPlayer(home, 'ana');
  const game = await opened(['mastermind', '--player', 'ana', '--secret', '1234'], home, 'Intento');
  run('players delete ana', { home, input: 's\n' });
  const output = await game.finish('1234\n');
  expect([output.includes('Se ha borrado a ana'), output.includes('puntos para')]).toEqual([true, false]);
  expect(runJson('history', { home })).toMatchObject([{ player: null, outcome: 'won' }]);
});

it('keeps every one of six settings made at once', async () => {
  const values = {
    theme: 'light',
    mouse: 'off',
    sound: 'on',
    animations: 'off',
    start: 'menu',
    language: 'en',
  };
  for (let round = 0; round < 3; round++) {
    const home = newFolder();
    await Promise.all(Object.entries(values).map((pair) => start(['config', 'set', ...pair], home).closed));
    expect(runJson('config', { home })).toMatchObject(values);
  }
});

it('is not held up for good by the claim of a process that died or hangs', () => {
  const home = newFolder();
  run('config set theme light', { home });
  for (const pid of [spawnSync('true').pid, process.pid])
    writeFileSync(join(home, 'tmp', `${pid}-a.lock`), '');
  expect([run('config set theme dark', { home }).status, readdirSync(join(home, 'tmp'))]).toEqual([0, []]);
});
