import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { createContext } from '../../source/arcade/context.js';
import type { Activity } from '../../source/arcade/contract.js';
import { openFromMenu } from '../../source/arcade/room/host.js';
import { run } from '../../source/arcade/run.js';
import { readCommonFlags, runProgram } from '../../source/commands/program.js';
import { GAMES } from '../../source/games/list.js';
import { PROGRAM, newFolder, wordsOf } from './program.js';
import { type Pty, type PtyOptions, openPty } from './pty.js';
import { viewerOf } from './viewer.js';
import { type WorldOptions, testClock, testWorld } from './world.js';

type Options = Partial<Omit<WorldOptions, 'clock' | 'onOutput'>> & {
  date?: number;
  /** Runs in place of a command. */
  activity?: Activity;
};

/** The program inside this process, in a world of its own that ends with the test. */
export function play(
  args: string | string[],
  { home = newFolder(), date, activity, ...options }: Options = {},
) {
  const words = wordsOf(args);
  const { columns: cols = 80, rows = 24 } = options;
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true, convertEol: true });
  const clock = testClock(date);
  let output = '';
  let onChange = () => undefined as void;
  const onOutput = (text: string) => {
    output += text;
    emulator.write(text, () => onChange());
  };
  const { world, type, resize, ...player } = testWorld({ home, clock, onOutput, ...options });
  const context = createContext(world, readCommonFlags(words), GAMES, openFromMenu);
  const running = (activity ? run(context, activity) : runProgram(words, context)).then(world.exit);
  const exited = Promise.race([running, player.exited]).then(
    () => new Promise<void>((done) => emulator.write('', done)),
  );
  onTestFinished(world.exit);
  // The timer only brings a wait that will never end to its message.
  const changed = () => Promise.race([new Promise<void>((done) => (onChange = done)), sleep(250)]);
  const viewer = viewerOf(emulator, type, changed);
  return {
    ...viewer,
    exited,
    /** Moves its clock on. */
    pass: clock.pass,
    output: () => output,
    resize(width: number, height: number) {
      emulator.resize(width, height);
      resize(width, height);
    },
  };
}

/** The built program in a real terminal, killed when the test ends. */
export function playInPty(
  args: string | string[],
  { home = newFolder(), env, ...size }: PtyOptions & { home?: string } = {},
) {
  const words = wordsOf(args);
  const game = openPty(process.execPath, [PROGRAM, ...words], {
    ...size,
    env: { BUSCAMINAS_HOME: home, ...env },
  });
  onTestFinished(async () => {
    game.pty.kill('SIGKILL');
    await game.exited;
  });
  return game;
}

export function expectRestored({ emulator, output }: Pick<Pty, 'emulator' | 'output'>) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({ mouseTrackingMode: 'none', wraparoundMode: true });
  expect(output().lastIndexOf('\u001B[?25h')).toBeGreaterThan(output().lastIndexOf('\u001B[?25l'));
}
