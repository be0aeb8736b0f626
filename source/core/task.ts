/** Long work, written as a generator that yields between its steps. It can be shown, and stopped at any of them. */
import { type Clock, nextTurn } from './clock.js';

export type TaskProgress = { readonly done: number; readonly total: number };
export type Task<Value> = Generator<TaskProgress | undefined, Value, undefined>;

/** One that may also yield a promise, and goes on once that has settled. */
export type WaitingTask<Value> = Generator<TaskProgress | Promise<void> | undefined, Value, undefined>;

/** Does all of it at once. */
export function finish<Value>(task: Task<Value>): Value {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Works on each item as one step. */
export function* eachOf<Item>(items: readonly Item[], work: (item: Item) => void): Task<void> {
  for (const [done, item] of items.entries()) {
    work(item);
    yield { done: done + 1, total: items.length };
  }
}

/** A task as one step of a longer one, whose progress is shown in place of its own. */
export function* asOneStep<Value>(task: Task<Value>, progress: TaskProgress): Task<Value> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield progress;
  }
}

const SLICE_MS = 30;

/** Runs a task in slices, with keys and signals getting a turn between them. Nothing if it was stopped. */
export async function runInSlices<Value>(
  clock: Clock,
  task: WaitingTask<Value>,
  onProgress: (progress: TaskProgress) => void,
  isStopped = (): boolean => false,
): Promise<Value | undefined> {
  let progress: TaskProgress | undefined;
  for (let until = clock.now() + SLICE_MS; ;) {
    const step = task.next();
    if (step.done) return step.value;
    if (step.value instanceof Promise) await step.value;
    else if (step.value) progress = step.value;
    if (clock.now() < until) continue;
    if (progress) onProgress(progress);
    await nextTurn(clock);
    if (isStopped()) return undefined;
    until = clock.now() + SLICE_MS;
  }
}
