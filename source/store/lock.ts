/**
 * Lets one process at a time read, decide and write. Each puts down a file of its own and then looks for
 * another's, so clearing what a killed process left can never clear a live one's claim.
 */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../core/fault.js';
import { removeFile, sleep } from './durable.js';
import { idFor } from './ids.js';

/** A process id, and then the machine that it is an id on. An earlier version names none. */
const CLAIM = /^(\d+)-(?:(\w+)_)?\w+\.lock$/;
const MACHINE = idFor(hostname(), 8);
/** A claim that stands this long is a stopped process's, or its number has passed to another program. */
const PATIENCE_MS = 3000;

function isAlive(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function drop(path: string): void {
  try {
    removeFile(path);
  } catch {
    // Others pass over it once its process has ended.
  }
}

/** Whether another process has a claim. `firstSeen` keeps when each was met. */
function isClaimed(scratch: string, own: string, firstSeen: Map<string, number>): boolean {
  return readdirSync(scratch).some((name) => {
    const [, pid, machine = MACHINE] = CLAIM.exec(name) ?? [];
    if (pid === undefined || name === own) return false;
    const since = firstSeen.get(name) ?? performance.now();
    firstSeen.set(name, since);
    // Another machine's process cannot be asked after, so only time clears its claim.
    const stands = (machine !== MACHINE || isAlive(Number(pid))) && performance.now() - since < PATIENCE_MS;
    if (!stands) drop(join(scratch, name));
    return stands;
  });
}

/** Gives the path of the claim, or nothing where none can be written, and so nothing else can be either. */
function claim(scratch: string): string | undefined {
  const firstSeen = new Map<string, number>();
  for (;;) {
    const name = `${process.pid}-${MACHINE}_${Math.random().toString(36).slice(2)}.lock`;
    const path = join(scratch, name);
    try {
      mkdirSync(scratch, { recursive: true, mode: 0o700 });
      writeFileSync(path, '');
      if (!isClaimed(scratch, name, firstSeen)) return path;
    } catch {
      return void drop(path);
    }
    drop(path);
    sleep(1 + 15 * Math.random());
  }
}

export function withLock<Value>(scratch: string, work: () => Value): Value {
  const path = claim(scratch);
  try {
    return work();
  } finally {
    if (path) drop(path);
  }
}
