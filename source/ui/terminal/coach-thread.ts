/** Runs the games' coaches in a worker thread, started on first use, so that keys stay live while they think. */
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { AskCoach } from '../coach.js';

type Waiting = { coach: string; request: unknown; onAnswer?: (answer: never) => void };

let worker: Worker | undefined;
const questions: Waiting[] = [];

/** One at a time, so that a question withdrawn while it waits costs nothing. */
function sendNext(): void {
  while (questions.length > 0 && !questions[0].onAnswer) questions.shift();
  if (questions.length === 0) return;
  if (!worker) {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    worker = new Worker(join(import.meta.dirname, 'worker.cjs'), {
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    worker.on('message', (answer) => {
      const { onAnswer } = questions.shift() ?? {};
      sendNext();
      // The message has lost its type, which is the one that this consultation had.
      onAnswer?.(answer as never);
    });
    worker.unref();
  }
  const { coach, request } = questions[0];
  worker.postMessage({ coach, request });
}

export const askInThread: AskCoach = ({ coach, request }, onAnswer) => {
  const question: Waiting = { coach, request, onAnswer };
  if (questions.push(question) === 1) sendNext();
  return () => delete question.onAnswer;
};
