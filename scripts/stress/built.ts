/** The built program: noise in a real pseudo-terminal, and random lines through a pipe. */
import { spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LANGUAGES } from '../../source/core/language.js';
import { type Random, createRandom, pick } from '../../source/core/random.js';
import { KEY } from '../../test/support/keys.js';
import { openPty } from '../../test/support/pty.js';
import { hasControlCode } from './frames.js';
import { SILENCE, chance, noise, oddText } from './noise.js';

const HANG_MS = 60_000;
const STARTS = [
  'menu',
  'classic',
  'mines',
  'wordle',
  'hangman --secret murciélago',
  'mastermind --guest --pegs 4',
  'learn 1-2-1',
  'train',
  'train --sprint',
];
const LINE_STARTS = [
  ...STARTS,
  'mastermind --reverse',
  'hangman',
  'wordle --rules classic',
  'hangman --class',
  'calendar',
  'menu',
];
const WORDS =
  '/pista /help /undo /revisar /odds /pausa /retry /nueva /resign /estado /compartir /x s y ana perro house a e o'.split(
    ' ',
  );

export type Pass = { runs: number; inputs: number; faults: string[] };

/** With nothing on its `PATH` the program finds no sound player. */
const environment = (home: string) => ({ BUSCAMINAS_HOME: home, PATH: '' });
/** A random answer could open a room to the network. */
const NO_DOORS = ['--require', join(import.meta.dirname, 'no-doors.cjs')];

function argumentsFor(starts: readonly string[], run: number, random: Random): string[] {
  const looks = pick([[], [], ['--ascii'], ['--no-color'], ['--theme', 'light']], random);
  const seed = `${random.below(1e6)}`;
  return [
    ...starts[run % starts.length].split(' '),
    '--lang',
    pick(LANGUAGES, random),
    '--seed',
    seed,
    ...looks,
  ];
}

export async function stressPty(
  program: string,
  wanted: number,
  seed: string,
  folder: string,
): Promise<Pass> {
  const random = createRandom(seed);
  const pass: Pass = { runs: 0, inputs: 0, faults: [] };
  while (pass.inputs < wanted) {
    const args = argumentsFor(STARTS, pass.runs++, random);
    const game = openPty(process.execPath, [...NO_DOORS, program, ...args], {
      env: environment(join(folder, 'pty')),
    });
    const { emulator } = game;
    let isRunning = true;
    game.pty.onExit(() => (isRunning = false));
    await game.waitFor(() => !isRunning || game.screen().trim() !== '');
    for (let left = Math.min(200, wanted); left > 0 && isRunning; left--) {
      pass.inputs++;
      for (const input of noise(random, { columns: emulator.cols, rows: emulator.rows })) {
        if (typeof input === 'string') game.pty.write(input);
        else if (input !== SILENCE) tryTo(() => game.resize(input.columns, input.rows));
        await sleep(input === SILENCE ? 50 : 3);
      }
    }
    // An unfinished mouse report of the old kind would swallow up to three characters.
    if (isRunning) game.pty.write(`xxx${KEY.ctrlC}`);
    const timer = setTimeout(() => game.pty.kill('SIGKILL'), HANG_MS);
    const { exitCode, signal } = await game.exited;
    clearTimeout(timer);
    const isRestored =
      emulator.buffer.active.type === 'normal' &&
      emulator.modes.mouseTrackingMode === 'none' &&
      emulator.modes.wraparoundMode &&
      game.output().lastIndexOf('\u001B[?25h') > game.output().lastIndexOf('\u001B[?25l');
    // If a key had already made it quit, the terminal turns that Ctrl+C into a signal.
    const wasKilled = Boolean(signal) && signal !== constants.signals.SIGINT;
    if (exitCode !== 0 || wasKilled || !isRestored)
      pass.faults.push(
        `${args.join(' ')}: ${JSON.stringify({ exitCode, signal, isRestored })}\n${game.screen()}`,
      );
  }
  return pass;
}

/** The program may have been told to quit by the last key, and its terminal be gone. */
function tryTo(resize: () => void): void {
  try {
    resize();
  } catch (error) {
    if (!/EBADF|ENOTTY/.test(String(error))) throw error;
  }
}

function anyLine(random: Random): string {
  const number = () => 1 + random.below(pick([2, 6, 12], random));
  if (chance(random, 20)) return oddText(random);
  if (chance(random, 35)) return pick(WORDS, random);
  const code = Array.from({ length: 4 }, () => 1 + random.below(6)).join('');
  return pick(
    [`${number()}`, `${number()}`, `${number()} ${number()}`, `f ${number()} ${number()}`, code],
    random,
  );
}

/** `inputs` counts the lines offered: a game that ends leaves the rest unread. */
export function stressLines(program: string, wanted: number, seed: string, folder: string): Pass {
  const random = createRandom(seed);
  const pass: Pass = { runs: 0, inputs: 0, faults: [] };
  while (pass.inputs < wanted) {
    const args = argumentsFor(LINE_STARTS, pass.runs++, random);
    if (chance(random, 30)) args.push('--screen-reader');
    const lines = Array.from({ length: Math.min(300, wanted) }, () => anyLine(random));
    pass.inputs += lines.length;
    const { status, stdout, stderr } = spawnSync(process.execPath, [...NO_DOORS, program, ...args], {
      input: lines.join(pick(['\n', '\r\n'], random)),
      env: { ...process.env, ...environment(join(folder, 'lines')) },
      encoding: 'utf8',
      timeout: HANG_MS,
      maxBuffer: 2 ** 28,
    });
    // A wrong password stops a script: it is the only error that is meant.
    const isMeant = status === 0 || (status === 1 && /contraseña|password/i.test(stderr));
    if (!isMeant || hasControlCode(stdout + stderr))
      pass.faults.push(
        `${args.join(' ')}: status ${status}\n${JSON.stringify(stdout.slice(-300))}\n${stderr}`,
      );
  }
  return pass;
}
