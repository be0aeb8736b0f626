import type { Task, TaskProgress } from '../core/task.js';

type ProgressMeter = { update: (done: number, total: number) => void; finish: () => void };

const QUIET_MS = 1000;

/** Progress on stderr, once a run has proved long: in place on a terminal, and a line now and then elsewhere. */
export function createProgress(): ProgressMeter {
  const { stderr } = process;
  let due = performance.now() + QUIET_MS;
  let shown = 0;
  return {
    update(done, total) {
      if (performance.now() < due) return;
      due = performance.now() + (stderr.isTTY ? 100 : 5000);
      const text = `${done}/${total} (${Math.floor((100 * done) / total)}%)`;
      stderr.write(stderr.isTTY ? `${text.padEnd(shown)}\r` : `${text}\n`);
      shown = Math.max(shown, text.length);
    },
    finish: () => void (stderr.isTTY && shown > 0 && stderr.write(`${' '.repeat(shown)}\r`)),
  };
}

/** Gives the seconds since it was started, to the millisecond. */
export function startStopwatch(): () => number {
  const began = performance.now();
  return () => Math.round(performance.now() - began) / 1000;
}

const SLICE_MS = 30;

/** Runs a task in slices, with keys and signals getting a turn between them. Nothing if it was stopped. */
export async function runInSlices<Value>(
  task: Task<Value>,
  onProgress: (progress: TaskProgress) => void,
  isStopped = (): boolean => false,
): Promise<Value | undefined> {
  for (let until = performance.now() + SLICE_MS; ;) {
    const step = task.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    if (step.value) onProgress(step.value);
    await new Promise(setImmediate);
    if (isStopped()) return undefined;
    until = performance.now() + SLICE_MS;
  }
}

/** The same for a command, with its progress on stderr. */
export async function runWithProgress<Value>(task: Task<Value>): Promise<Value> {
  const meter = createProgress();
  try {
    return (await runInSlices(task, ({ done, total }) => meter.update(done, total))) as Value;
  } finally {
    meter.finish();
  }
}
