/** Timing real processes, and printing figures beside their targets. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';

export const PROGRAM = join(import.meta.dirname, '../dist/cli.cjs');

const scratch = mkdtempSync(join(tmpdir(), 'buscaminas-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = (): string => mkdtempSync(join(scratch, 'folder-'));

// Loading extra certificates would add the same large cost to both sides of every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;
Object.assign(process.env, { BUSCAMINAS_HOME: newFolder(), LANG: 'C.UTF-8', TERM: 'xterm-256color' });

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** The median of each measurement. They take turns, so that a busy moment weighs on all alike. */
export async function medians(
  rounds: number,
  ...measures: (() => number | Promise<number>)[]
): Promise<number[]> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  return samples.map(median);
}

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function runProcess(file: string, args: string[], { input = '', env = {} } = {}): string {
  const { status, stdout, stderr } = spawnSync(file, args, {
    input,
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`${file} ${args.join(' ')} failed: ${stderr}`);
  return stdout.toString();
}

export function runProgram(args: string, options?: { input?: string; env?: object }): string {
  return runProcess(process.execPath, [PROGRAM, ...args.split(' ')], options);
}

/** The baseline: Node printing one line. */
export const ONE_LINE = ['-e', 'console.log("ready")'];

/** A process in a pty, 120×40 unless told, with no emulator in the way of the clock. */
export function watch(file: string, args: string[], env: object = {}, [cols, rows] = [120, 40]) {
  const began = performance.now();
  const pty = spawn(file, args, {
    cols,
    rows,
    env: { ...process.env, BUSCAMINAS_HOME: newFolder(), ...env },
  });
  const exited = new Promise((resolve) => pty.onExit(resolve));
  const seen = { text: '', at: began };
  let check = (): void => undefined;
  pty.onData((data) => {
    Object.assign(seen, { text: seen.text + data, at: performance.now() });
    check();
  });

  /** Milliseconds from the launch until the output so far holds `wanted`. */
  const until = (wanted: string): Promise<number> =>
    new Promise((resolve) => (check = () => void (seen.text.includes(wanted) && resolve(seen.at - began)))());

  /** Sends input, and gives the bytes that answer it and the time to the last of them. */
  async function answer(input: string, quietMs = 25): Promise<{ ms: number; bytes: number }> {
    seen.text = '';
    const sent = performance.now();
    pty.write(input);
    do await sleep(quietMs);
    while (performance.now() - seen.at < quietMs || (seen.text === '' && performance.now() - sent < 2000));
    return { ms: seen.at - sent, bytes: Buffer.byteLength(seen.text) };
  }

  /** Linux only; NaN elsewhere. */
  function peakMb(): number {
    try {
      return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pty.pid}/status`, 'utf8'))?.[1]) / 1024;
    } catch {
      return NaN;
    }
  }

  const stop = (): Promise<unknown> => (pty.kill('SIGKILL'), exited);
  return { pty, seen, until, answer, peakMb, stop };
}

export const watchProgram = (args: string, env?: object, size?: [number, number]) =>
  watch(process.execPath, [PROGRAM, ...args.split(' ')], env, size);

export const ms = (value: number): string => `${value.toFixed(value < 20 ? 2 : 0)} ms`;
export const times = (value: number): string => `${value.toFixed(2)}×`;

/** One row of results. `isMet` is left out of a row that has no target. */
export function row(what: string, figure: string, against = '', isMet?: boolean): void {
  console.log(
    `${isMet === undefined ? '    ' : isMet ? 'ok  ' : 'MISS'}  ${what.padEnd(52)} ${figure.padEnd(28)} ${against}`,
  );
}
