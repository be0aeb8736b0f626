/** Last tasks, such as saving the clock or restoring the terminal, on every way out that a program can see. */
import { closeSync, openSync } from 'node:fs';
import { constants, devNull } from 'node:os';
import { isatty } from 'node:tty';

const EVERYWHERE = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const ON_WINDOWS = ['SIGBREAK'] as const;
const ELSEWHERE = ['SIGQUIT', 'SIGALRM', 'SIGVTALRM', 'SIGXCPU', 'SIGUSR2'] as const;

const tasks: (() => void)[] = [];
let isWatching = false;

/** The latest first, and each once. */
function runTasks(): void {
  for (let task = tasks.pop(); task; task = tasks.pop()) task();
}

function die(signal: NodeJS.Signals): void {
  runTasks();
  // Windows cannot raise these, so there the status alone tells what happened.
  if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
  process.removeAllListeners(signal).kill(process.pid, signal);
}

function watch(): void {
  isWatching = true;
  process.on('exit', runTasks);
  const isWindows = process.platform === 'win32';
  for (const signal of [...EVERYWHERE, ...(isWindows ? ON_WINDOWS : ELSEWHERE)]) process.once(signal, die);
  // A write past `ulimit -f` must fail as any other does. Node ignores this signal, but Ink would die of it.
  if (!isWindows) process.on('SIGXFSZ', () => undefined);
}

/** Runs `task` as the program ends, unless the returned function has been called by then. */
export function onExit(task: () => void): () => void {
  if (!isWatching) watch();
  tasks.push(task);
  return () => void (tasks.includes(task) && tasks.splice(tasks.indexOf(task), 1));
}

/**
 * Node aborts if it cannot reset a terminal as it ends, but passes over a descriptor that is now another file.
 * To be called first of all: a later handler may end the program on finding the terminal gone.
 */
export function surviveClosedWindow(): void {
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.on('exit', () => {
    for (const descriptor of terminals.filter((each) => !isatty(each))) {
      closeSync(descriptor);
      openSync(devNull, 'r+');
    }
  });
}
