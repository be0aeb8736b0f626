/** Long work, written as a generator that yields between its steps. It can be shown, and stopped at any of them. */

export type TaskProgress = { readonly done: number; readonly total: number };
export type Task<Value> = Generator<TaskProgress | undefined, Value, undefined>;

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
