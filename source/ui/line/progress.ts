import { type WaitingTask, runInSlices } from '../../core/task.js';
import type { World } from '../../world/world.js';

type ProgressMeter = { update: (done: number, total: number) => void; finish: () => void };

const QUIET_MS = 1000;

/** Progress on stderr, once a run has proved long: in place on a terminal, and a line now and then elsewhere. */
export function createProgress({ terminal, clock }: Pick<World, 'terminal' | 'clock'>): ProgressMeter {
  let due = clock.now() + QUIET_MS;
  let shown = 0;
  return {
    update(done, total) {
      if (clock.now() < due) return;
      due = clock.now() + (terminal.showsErrors ? 100 : 5000);
      const text = `${done}/${total} (${Math.floor((100 * done) / total)}%)`;
      terminal.writeError(terminal.showsErrors ? `${text.padEnd(shown)}\r` : `${text}\n`);
      shown = Math.max(shown, text.length);
    },
    finish: () => void (terminal.showsErrors && shown > 0 && terminal.writeError(`${' '.repeat(shown)}\r`)),
  };
}

/** Runs a task for a command, with its progress on stderr. */
export async function runWithProgress<Value>(
  world: Pick<World, 'terminal' | 'clock'>,
  task: WaitingTask<Value>,
): Promise<Value> {
  const meter = createProgress(world);
  try {
    return (await runInSlices(world.clock, task, ({ done, total }) => meter.update(done, total))) as Value;
  } finally {
    meter.finish();
  }
}
