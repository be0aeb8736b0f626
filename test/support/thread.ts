/** The entry of the thread behind `outputOf`: it runs one command after another, each in a new world with no terminal. */
import { Readable } from 'node:stream';
import { type MessagePort, workerData } from 'node:worker_threads';
import { createContext } from '../../source/arcade/context.js';
import { readCommonFlags, runProgram } from '../../source/commands/program.js';
import { GAMES } from '../../source/games/list.js';
import { SYSTEM_CLOCK } from '../../source/platform/clock.js';
import { environmentOf } from '../../source/platform/environment.js';
import { PLAYER_FILES } from '../../source/platform/files.js';
import type { World } from '../../source/world/world.js';
import { testWorld } from './world.js';

export type Request = { words: string[]; input: string | Uint8Array; home: string };
export type Answer = { stdout: string } | { error: string };

async function outputOf({ words, input, home }: Request) {
  const chunks: Buffer[] = [];
  const { world, exited } = testWorld({ home, clock: SYSTEM_CLOCK, onOutput: () => undefined });
  const stdin = Readable.from([Buffer.from(input)]);
  const piped: World = {
    ...world,
    environment: environmentOf(process.env, false),
    terminal: {
      ...world.terminal,
      hasKeyboard: false,
      size: () => undefined,
      write: (content) => void chunks.push(Buffer.from(content)),
      showsErrors: false,
      read: () => stdin,
      stopReading: () => stdin.destroy(),
      copy: () => false,
    },
    files: {
      ...PLAYER_FILES,
      read(path, limit) {
        if (path === '-') throw new Error('A thread has no standard input of its own: use `run`.');
        return PLAYER_FILES.read(path, limit);
      },
    },
  };
  const context = createContext(piped, readCommonFlags(words), GAMES);
  await Promise.race([runProgram(words, context), exited]).finally(world.exit);
  return Buffer.concat(chunks).toString();
}

const { port, answered } = workerData as { port: MessagePort; answered: Int32Array };

function answer(message: Answer) {
  port.postMessage(message);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

process.on('uncaughtException', (error) => answer({ error: error.stack ?? String(error) }));
port.on('message', async (request: Request) => answer({ stdout: await outputOf(request) }));
