/** The built program, over pipes. */
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PROGRAM = process.env.TEST_PROGRAM ?? join(import.meta.dirname, '../../dist/cli.cjs');

export const fixture = (name: string) => join(import.meta.dirname, '../fixtures', name);
export const readFixture = (name: string) => readFileSync(fixture(name), 'utf8');

/** An empty folder that is removed after the test file. */
export const newFolder = () => mkdtempSync(join(process.env.TEST_SANDBOX!, 'folder-'));

export function newFile(content: string | Uint8Array, name = 'file') {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Arguments may be one string of words. */
export const wordsOf = (args: string | string[]) =>
  typeof args === 'string' ? args.split(' ').filter(Boolean) : args;

type Options = { input?: string | Uint8Array; home?: string; env?: Record<string, string>; cwd?: string };

/** Without `home` it runs on an empty data folder. */
export function run(args: string | string[], { input = '', home = newFolder(), env, cwd }: Options = {}) {
  const words = wordsOf(args);
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...words], {
    input,
    cwd,
    env: { ...process.env, BUSCAMINAS_HOME: home, ...env },
    maxBuffer: 2 ** 28,
  });
  return { status, stdout: stdout.toString(), stderr: stderr.toString(), bytes: stdout };
}

export const runJson = (args: string, options?: Options) => JSON.parse(run(`${args} --json`, options).stdout);

/** The program left running, for tests that talk to it or race it. */
export function start(args: string[], home: string) {
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    env: { ...process.env, BUSCAMINAS_HOME: home },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => undefined);
  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  const printed = (text: string) =>
    new Promise<void>((resolve, reject) => {
      const check = () => output.stdout.includes(text) && resolve();
      child.stdout.on('data', check);
      check();
      void closed.then(() => reject(new Error(`Never printed ${text}:\n${output.stdout}${output.stderr}`)));
    });
  return { child, output, closed, printed };
}
