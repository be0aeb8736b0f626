/**
 * Installs the packed tarball in an empty folder, and plays it as a user would:
 *
 *   npm run smoke -- [--tarball FILE] [--node PATH] [--wine]
 *
 * With no tarball it packs this clone, and with no `node` it uses this one. `--wine` takes a Windows `node.exe`,
 * which has no terminal there, so the screen is left out.
 */
import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openPty } from '../test/support/pty.js';

const { values: options } = parseArgs({
  options: { tarball: { type: 'string' }, node: { type: 'string' }, wine: { type: 'boolean' } },
});
const root = resolve(import.meta.dirname, '..');
const node = options.node ? resolve(options.node) : process.execPath;
const scratch = mkdtempSync(join(tmpdir(), 'buscaminas-smoke-'));
const project = join(scratch, 'mi año');
const program = join('node_modules', 'buscaminas-ink', 'dist', 'cli.cjs');
const transcript = (name: string): string =>
  readFileSync(join(root, 'test/fixtures/transcripts', name), 'utf8');

for (const name of ['NO_COLOR', 'FORCE_COLOR', 'LC_ALL']) delete process.env[name];
Object.assign(process.env, { LANG: 'C.UTF-8', WINEDEBUG: '-all' });

function install(): void {
  mkdirSync(project);
  if (!options.tarball) execSync(`npm pack --silent --pack-destination "${scratch}"`, { cwd: root });
  const packed = readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '';
  writeFileSync(join(project, 'package.json'), '{}');
  const tarball = options.tarball ? resolve(options.tarball) : join(scratch, packed);
  execSync(`npm install --silent --no-audit --no-fund "${tarball}"`, { cwd: project });
  process.chdir(project);
}

/** Through files, which Wine's Node can use where it cannot use a pipe. */
function run(args: string, input = '', env: object = {}): string {
  const paths = ['in', 'out', 'err'].map((name) => join(scratch, name));
  writeFileSync(paths[0], input);
  const stdio = paths.map((path, index) => openSync(path, index === 0 ? 'r' : 'w'));
  const [file, ...words] = [...(options.wine ? ['wine'] : []), node, program, ...args.split(' ')];
  const { status } = spawnSync(file, words, {
    stdio,
    env: { ...process.env, BUSCAMINAS_HOME: 'datos', ...env },
  });
  stdio.forEach((descriptor) => closeSync(descriptor));
  assert.deepEqual({ args, status, stderr: readFileSync(paths[2], 'utf8') }, { args, status: 0, stderr: '' });
  return readFileSync(paths[1], 'utf8');
}

function playsInLines(): void {
  for (const name of ['classic-loss', 'classic-win']) {
    writeFileSync(`${name}.board`, transcript(`${name}.board`));
    for (const env of [{}, { NO_COLOR: '1' }])
      assert.equal(run(`--board ${name}.board`, transcript(`${name}.in`), env), transcript(`${name}.out`));
  }
  assert.match(run('wordle --secret tigre', 'perro\n/pista\ntigre\n'), /t i g r e/);
  assert.equal(JSON.parse(run('autoplay mines --games 20 --seed a --json')).wins, 20);
}

function keepsData(): void {
  run('mines --player Begoña --seed a', '5 5\n/salir\n');
  assert.equal(JSON.parse(run('resume --player Begoña --json'))[0].moves, 1);
  for (const theme of ['colorblind', 'dark']) run(`config set theme ${theme}`);
  for (const flag of ['', ' --force']) run(`export copia.json${flag}`);
  const imported = JSON.parse(
    run('import copia.json --json', '', { BUSCAMINAS_HOME: join('otros', 'datos') }),
  );
  assert.deepEqual(imported, { players: 1, results: 5, saves: 1, renamed: [], replays: 0, skipped: [] });
}

/** The board on the screen must be, row for row, the one that line mode prints after the same move. */
async function playsOnScreen(env: Record<string, string>): Promise<void> {
  const expected = run('--seed a', '2\n2\n').split('\n').slice(14, 24);
  const game = openPty(node, [program, '--seed', 'a'], { env: { BUSCAMINAS_HOME: 'datos', ...env } });
  await game.waitFor('Fila:');
  await game.send('2\r2\r', () => game.grid().join() === expected.join());
  await game.send('\u0003');
  assert.equal((await game.exited).exitCode, 0);
  assert.doesNotMatch(game.output(), /Warning/);
}

async function step(name: string, work: () => unknown): Promise<void> {
  await work();
  console.log(`ok  ${name}`);
}

await step('installs', install);
await step(`starts on ${node}`, () => assert.match(run('--version'), /^\d+\.\d+\.\d+\n$/));
await step('plays in line mode, with and without NO_COLOR', playsInLines);
await step('saves, exports and imports', keepsData);
if (!options.wine) {
  await step('plays on the screen', () => playsOnScreen({}));
  await step('plays on the screen with NO_COLOR', () => playsOnScreen({ NO_COLOR: '1' }));
}
process.chdir(root);
rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
// Windows keeps a pseudo-terminal's handles open.
process.exit(0);
