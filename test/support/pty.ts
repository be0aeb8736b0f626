/** A program in a real pseudo-terminal, with an emulator to read its screen. */
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { viewerOf } from './viewer.js';

export type PtyOptions = { columns?: number; rows?: number; env?: Record<string, string> };

export function openPty(file: string, args: string[], { columns = 80, rows = 24, env }: PtyOptions = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const pty = spawn(file, args, {
    name: env?.TERM ?? 'xterm-256color',
    cols: columns,
    rows,
    env: { ...process.env, ...env },
  });
  let output = '';
  pty.onData((data) => {
    output += data;
    emulator.write(data);
  });
  const parsed = () => new Promise<void>((resolve) => emulator.write('', resolve));
  const exited = new Promise<{ exitCode: number; signal?: number }>((resolve) =>
    pty.onExit((exit) => void parsed().then(() => resolve(exit))),
  );

  return {
    ...viewerOf(
      emulator,
      (input) => pty.write(input),
      () => sleep(10),
    ),
    pty,
    exited,
    output: () => output,
    resize(width: number, height: number) {
      emulator.resize(width, height);
      pty.resize(width, height);
    },
  };
}

export type Pty = ReturnType<typeof openPty>;
