/** A world for one player inside this process: a terminal, a clock and coaches that a test controls. */
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import type { Clock } from '../../source/core/clock.js';
import { allCoaches } from '../../source/games/coaches.js';
import { environmentOf, terminalCharset } from '../../source/platform/environment.js';
import { PLAYER_FILES } from '../../source/platform/files.js';
import { openFolder } from '../../source/store/folder.js';
import { type AskCoach, answerHere } from '../../source/world/coach.js';
import type { DoorOptions } from '../../source/world/doors.js';
import type { TerminalEvents } from '../../source/world/terminal.js';
import type { World } from '../../source/world/world.js';

/** Waits this short, such as an animation's frames, pass by themselves. Longer ones wait for `pass`. */
const SHORT_MS = 150;

/** Its time moves only with the timers that fire, so nothing sleeps. */
export function testClock(start = Date.now(), shortMs = SHORT_MS) {
  let now = 0;
  const long = new Set<{ at: number; task: () => void }>();
  return {
    date: () => start + now,
    now: () => now,
    after(milliseconds: number, task: () => void) {
      const timer = { at: now + Math.max(0, milliseconds), task };
      if (milliseconds > shortMs) return (long.add(timer), () => void long.delete(timer));
      const immediate = setImmediate(() => {
        now = Math.max(now, timer.at);
        task();
      });
      return () => clearImmediate(immediate);
    },
    waiting: () => long.size,
    pass(milliseconds: number) {
      now += milliseconds;
      for (const timer of [...long]) if (timer.at <= now && long.delete(timer)) timer.task();
    },
  };
}

/** A room's folder and coaches, with doors at which nothing listens. `onDoors` is given the way in. */
export function testHosting(home: string, onDoors: (doors: DoorOptions) => void): World['openHosting'] {
  const root = join(home, 'room');
  return async (onTrouble) => ({
    folder: openFolder(root, onTrouble, { syncsSaves: false }),
    newCode: () => 'bcdfghjkm',
    async openDoors(doors) {
      onDoors(doors);
      return { host: doors.address, port: 1, sshPort: 2, close: async () => undefined };
    },
    coachesFor: () => testWorld({ home: root, clock: testClock(), onOutput: () => undefined }).world.coaches,
    terminalOf: (variables) => ({
      environment: environmentOf({ TERM: 'xterm-256color', ...variables }, true),
      charset: 'unicode',
    }),
    close: () => undefined,
  });
}

export type WorldOptions = {
  home: string;
  clock: Clock;
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  hasFiles?: boolean;
  openHosting?: World['openHosting'];
  onOutput: (text: string) => void;
};

export function testWorld({
  home,
  clock,
  columns = 80,
  rows = 24,
  env,
  hasFiles = true,
  openHosting,
  onOutput,
}: WorldOptions) {
  const variables = { TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env };
  const input = new PassThrough();
  const tasks: (() => void)[] = [];
  let size = { columns, rows };
  let events: TerminalEvents | undefined;
  let onExited: () => void;
  let onFailed: (error: unknown) => void;
  const exited = new Promise<void>((resolve, reject) => ([onExited, onFailed] = [resolve, reject]));

  const coachWorld = { clock, folder: openFolder(home, () => undefined) };
  /** Requests and answers are copied, as between threads. */
  const ask: AskCoach = ({ coach, request }, onAnswer) => {
    let isWanted = true;
    setImmediate(async () => {
      const listed = allCoaches().find(({ name }) => name === coach.name)!;
      const answer =
        isWanted && (await answerHere({ coach: listed, request: structuredClone(request) }, coachWorld));
      if (isWanted) onAnswer(structuredClone(answer) as never);
    });
    return () => void (isWanted = false);
  };

  const nothing = () => undefined;
  const world: World = {
    terminal: {
      hasKeyboard: true,
      size: () => size,
      charset: () => terminalCharset(variables),
      write: (content) => onOutput(String(content)),
      taken: async () => undefined,
      writeError: onOutput,
      showsErrors: true,
      read: () => input,
      stopReading: () => input.destroy(),
      setRaw: nothing,
      takeOver(given) {
        events = given;
        // What was typed before the program listened.
        queueMicrotask(() => input.readableLength > 0 && given.onBytes(input.read()));
        return () => (events = undefined);
      },
      suspend: nothing,
      copy: (text) => (onOutput(`\u001B]52;c;${Buffer.from(text).toString('base64')}\u0007`), true),
    },
    environment: environmentOf(variables, true),
    openFolder: (onTrouble) => openFolder(home, onTrouble),
    coaches: { ask, cores: () => 1, openThread: () => ({ ask, close: nothing }) },
    openSound: () => ({ effect: nothing, music: nothing, setMuted: nothing, close: nothing }),
    clock,
    openHosting,
    files: hasFiles ? PLAYER_FILES : undefined,
    fail: (error) => onFailed(error),
    onExit(task) {
      tasks.push(task);
      return () => void (tasks.includes(task) && tasks.splice(tasks.indexOf(task), 1));
    },
    exit() {
      while (tasks.length > 0) tasks.pop()!();
      onExited();
    },
  };
  return {
    world,
    exited,
    type: (text: string) => void (events ? events.onBytes(Buffer.from(text)) : input.write(text)),

    resize(width: number, height: number) {
      size = { columns: width, rows: height };
      events?.onResize();
    },
  };
}
