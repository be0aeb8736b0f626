import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PLAYER, RESULT, SAVE, makeStored, parseBackup, parseStored } from '../../source/store/schemas.js';
import { range } from '../../source/core/lists.js';
import { createRandom } from '../../source/core/random.js';
import { finish } from '../../source/core/task.js';
import { PROGRAM, newFile, newFolder, run, runJson, start } from '../support/program.js';
import { addPlayer, addResult, makeResult } from '../support/records.js';

const board = () => newFile('*.\n..\n');

it('20 processes that finish games at once leave 20 results, and one player for their one nick', async () => {
  const home = newFolder();
  const games = range(20).map((index) =>
    start(['--board', board(), '--player', index % 2 ? 'Begoña' : 'BEGON\u0303A'], home),
  );
  await Promise.all(games.map((game) => game.printed('Fila: ')));
  for (const { child } of games) child.stdin.end('1\n1\n');
  expect(await Promise.all(games.map(({ closed }) => closed))).toEqual(Array(20).fill(0));
  expect(runJson('players', { home })).toMatchObject([{ played: 20 }]);
});

it('of two processes that register one nick at once, one is told that it is taken', async () => {
  const home = newFolder();
  const both = ['ana', 'ANA'].map((nick) => start(['players', 'add', nick], home));
  await Promise.all(both.map((each) => each.printed('contraseña: ')));
  for (const { child } of both) child.stdin.end('\n');
  expect((await Promise.all(both.map(({ closed }) => closed))).sort()).toEqual([0, 1]);
  expect(runJson('players', { home })).toHaveLength(1);
});

/** Each costs a process. Set `TEST_KILLS` to some hundreds after a change to how files are written. */
const KILLS = Number(process.env.TEST_KILLS ?? 48);

it('SIGKILL at random moments loses no result that was shown and damages no file', async () => {
  const [home, path, random] = [newFolder(), board(), createRandom('kill')];
  let shown = 0;
  async function killInTurn(lane: number) {
    for (let round = 0; round < KILLS / 4; round++) {
      const game = start(['mines', '--board', path, '--player', `p${lane}x${round % 5}`], home);
      await game.printed('Jugada: ');
      game.child.stdin.write('1 1\n/repetir\n'.repeat(500));
      // However slow the machine, some games get as far as a result.
      if (round % 2 === 1) await game.printed('¡BOOM!');
      await sleep(random.below(60));
      game.child.kill('SIGKILL');
      await game.closed;
      shown += game.output.stdout.split('¡BOOM!').length - 1;
    }
  }
  await Promise.all(range(4).map(killInTurn));
  const { stdout, stderr } = run('history --json', { home });
  expect([stderr, shown > 0]).toEqual(['', true]);
  expect(JSON.parse(stdout).length).toBe(readdirSync(join(home, 'results')).length);
  expect(JSON.parse(stdout).length).toBeGreaterThanOrEqual(shown);
  expect(JSON.parse(stdout).length).toBeLessThanOrEqual(shown + KILLS);
}, 600_000);

it('SIGKILL in two terminals at once loses no drill whose end was shown', async () => {
  const [home, random] = [newFolder(), createRandom('kill a drill')];
  let shown = 0;
  async function killFive(lane: number) {
    for (let round = 0; round < 5; round++) {
      const drills = start(['train', '--pattern', 'single', '--seed', `${lane} ${round}`], home);
      drills.child.stdin.write('/pista\n/pista\n\n'.repeat(10));
      await drills.printed('Esta es la solución');
      await sleep(random.below(20));
      drills.child.kill('SIGKILL');
      await drills.closed;
      shown += drills.output.stdout.split('Esta es la solución').length - 1;
    }
  }
  await Promise.all(range(2).map(killFive));
  const { stdout, stderr } = run('train --json', { home });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).patterns[0].drills.tries).toBeGreaterThanOrEqual(shown);
});

it.each([
  ['truncated', (text: string) => text.slice(0, 40), 'dañado'],
  ['garbled', (text: string) => text.replace('"score":1', '"score":"x"'), 'dañado'],
  ['newer', (text: string) => text.replace(/"version":\d+/, '"version":99'), 'más nueva'],
])('a %s result is left as it is and named in one warning, even once cached', (_name, spoil, cause) => {
  const home = newFolder();
  const player = addPlayer(home, 'ana').id;
  const [{ id }] = range(60).map(() => addResult(home, { player, score: 1 }));
  expect(runJson('ranking', { home })[0].points).toBe(60);
  const path = join(home, 'results', `${id}.json`);
  const spoiled = spoil(readFileSync(path, 'utf8'));
  writeFileSync(path, spoiled);
  const { status, stdout, stderr } = run('ranking --json', { home });
  expect([status, JSON.parse(stdout)[0].points, readFileSync(path, 'utf8')]).toEqual([0, 59, spoiled]);
  expect([stderr.split(path).length - 1, stderr.includes(cause), stderr.trimEnd().includes('\n')]).toEqual([
    1,
    true,
    false,
  ]);
});

it('rebuilds a damaged cache without a word', () => {
  const home = newFolder();
  const player = addPlayer(home, 'ana').id;
  range(60).forEach(() => addResult(home, { player, score: 1 }));
  run('ranking', { home });
  const cache = join(home, 'cache', 'results.json');
  writeFileSync(cache, readFileSync(cache, 'utf8').replace('"score":1', '"score":9'));
  expect(run('ranking --json', { home })).toMatchObject({
    stdout: expect.stringContaining('"points":60'),
    stderr: '',
  });
});

it('plays on past damaged settings and a damaged player, and writes over neither', () => {
  const home = newFolder();
  addPlayer(home, 'ana');
  const paths = [join(home, 'settings.json'), join(home, 'players', readdirSync(join(home, 'players'))[0])];
  for (const path of paths) writeFileSync(path, '{"version":');
  const game = run(['--board', board(), '--player', 'ana'], { home, input: '1\n1\n' });
  expect([
    game.status,
    game.stdout.includes('¡BOOM!'),
    paths.map((path) => game.stderr.includes(path)),
  ]).toEqual([0, true, [true, true]]);
  expect(run('config set theme light', { home }).status).toBe(1);
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['{"version":', '{"version":']);
});

it('is playable where nothing can be written, and says so once', () => {
  const { status, stdout, stderr } = run(['mines', '--board', board()], {
    home: join(newFile(''), 'inside'),
    input: '1 1\n/repetir\n1 1\n',
  });
  expect([status, stdout.split('¡BOOM!').length - 1]).toEqual([0, 2]);
  expect(stderr).toMatch(/^Aviso: No se está guardando nada en .*\n$/);
});

it('is playable when the disk takes no more, and leaves no half-written file', () => {
  const home = newFolder();
  const command = `trap '' XFSZ; ulimit -f 0; exec "$@"`;
  const { status, stdout, stderr } = spawnSync(
    'bash',
    ['-c', command, '-', process.execPath, PROGRAM, '--board', board()],
    {
      input: '1\n1\n',
      encoding: 'utf8',
      env: { ...process.env, BUSCAMINAS_HOME: home },
    },
  );
  expect([status, stdout.includes('¡BOOM!'), stderr.includes('No se está guardando')]).toEqual([
    0,
    true,
    true,
  ]);
  expect(readdirSync(home, { recursive: true }).filter((name) => name.includes('.'))).toEqual([]);
});

it('reads any stored text as a value or a refusal', () => {
  const sound = JSON.parse(makeStored(makeResult()));
  const spoiled = fc
    .tuple(fc.constantFrom(...Object.keys(sound)), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ ...sound, [key]: value }));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), spoiled), (text) => {
      for (const schema of [PLAYER, SAVE]) expect(['damaged', 'newer']).toContain(parseStored(text, schema));
      expect(['damaged', 'newer']).toContain(finish(parseBackup(text)));
      const result = parseStored(text, RESULT);
      if (typeof result !== 'string')
        expect(`${result.id}${result.game}${result.variant}`).toMatch(/^[a-z0-9/-]+$/);
    }),
    { numRuns: 500 },
  );
});
