/** A room on this machine: its folder, its doors, and the threads that its visitors share. */
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { range } from '../core/lists.js';
import { type Trouble, ROOM_FOLDER, openFolder } from '../store/folder.js';
import type { AskCoach, Coaches } from '../world/coach.js';
import type { Hosting } from '../world/world.js';
import { createThread } from './coach-threads.js';
import { environmentOf, isConsole } from './environment.js';

/** No vowels, so that a code spells nothing, and nothing that is easily misread. Nine of these make 42 bits. */
const CODE_ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const CODE_LENGTH = 9;

const USUAL_THREADS = 2;
const MOST_THREADS = 8;
/** A question that has waited this long behind slow ones gets another thread. */
const CROWDED_MS = 150;
const LONGEST_QUESTION_MS = 20_000;

type Thread = ReturnType<typeof createThread> & { onError?: (error: unknown) => void };

/** Threads that are lent out for one question at a time. */
function createPool(root: string | undefined): {
  borrow: () => Promise<Thread>;
  giveBack: (thread: Thread, isSound: boolean) => void;
  close: () => void;
} {
  const all = new Set<Thread>();
  const idle: Thread[] = [];
  const waiting: ((thread: Thread) => void)[] = [];
  function start(): Thread {
    const thread: Thread = createThread(root, {
      interrupts: true,
      onError: (error) => thread.onError?.(error),
    });
    all.add(thread);
    return thread;
  }
  return {
    borrow: () =>
      new Promise((lend) => {
        const thread = idle.pop() ?? (all.size < USUAL_THREADS ? start() : undefined);
        if (thread) return lend(thread);
        waiting.push(lend);
        setTimeout(
          () => waiting[0] === lend && all.size < MOST_THREADS && waiting.shift()?.(start()),
          CROWDED_MS,
        ).unref();
      }),
    giveBack(thread, isSound) {
      const isKept = isSound && (waiting.length > 0 || all.size <= USUAL_THREADS);
      if (!isKept && all.delete(thread)) thread.close();
      const next = waiting.shift();
      if (next) next(isKept ? thread : start());
      else if (isKept) idle.push(thread);
    },
    close: () => all.forEach(({ close }) => close()),
  };
}

/** One question at a time for each visitor, so that nobody holds more than one thread. */
function shareOf(pool: ReturnType<typeof createPool>, fail: (error: unknown) => void): Coaches {
  let turn = Promise.resolve();
  const ask: AskCoach = (consultation, onAnswer) => {
    let isWanted = true;
    let withdraw = (): void => undefined;
    turn = turn.then(async () => {
      if (!isWanted) return;
      const thread = await pool.borrow();
      const isSound = await new Promise<boolean>((resolve) => {
        if (!isWanted) return resolve(true);
        const end = (sound: boolean, then: () => void): void => {
          clearTimeout(timer);
          withdraw = () => undefined;
          resolve(sound);
          then();
        };
        const broken = (error: unknown): void => end(false, () => fail(error));
        const timer = setTimeout(
          () => broken(new Error('A question to a coach took too long')),
          LONGEST_QUESTION_MS,
        ).unref();
        thread.onError = broken;
        const stop = thread.ask(consultation, (answer) => end(true, () => onAnswer(answer)));
        withdraw = () => end(true, stop);
      });
      pool.giveBack(thread, isSound);
    });
    return () => {
      isWanted = false;
      withdraw();
    };
  };
  return { ask, cores: () => 1, openThread: () => ({ ask, close: () => undefined }) };
}

export function openHosting(
  dataRoot: string | undefined,
  onTrouble: (trouble: Trouble) => void,
  onError: (error: unknown) => void,
): Hosting {
  const root = dataRoot && join(dataRoot, ROOM_FOLDER);
  const pool = createPool(root);
  // React draws every visitor from one queue, so an error thrown there is nobody's. It must not close the room.
  process.setUncaughtExceptionCaptureCallback(onError);
  // Ink listens to the process once for each visitor. Past ten, Node would print a warning over the host's screen.
  const mostListeners = process.getMaxListeners();
  process.setMaxListeners(Infinity);
  return {
    folder: openFolder(root, onTrouble, { syncsSaves: false }),
    newCode: () =>
      range(CODE_LENGTH)
        .map(() => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)])
        .join(''),
    openDoors: async (options) =>
      (await import('./doors/open.js')).openDoors(options, root && join(root, 'ssh-host-key')),
    coachesFor: (fail) => shareOf(pool, fail),
    terminalOf: (variables) => ({
      environment: environmentOf(variables, true),
      charset: isConsole(variables, 'linux') ? 'console' : 'unicode',
    }),
    close() {
      process.setUncaughtExceptionCaptureCallback(null);
      process.setMaxListeners(mostListeners);
      pool.close();
    },
  };
}
