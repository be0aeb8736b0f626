/** Runs the games' coaches in a worker thread, started on first use, so that keys stay live while they think. */
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { Coach } from '../../components/front-end/scene.js';

type Question = { game: string; request: unknown; onAnswer?: (answer: unknown) => void };

let worker: Worker | undefined;
const questions: Question[] = [];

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
      onAnswer?.(answer);
    });
    worker.unref();
  }
  const { game, request } = questions[0];
  worker.postMessage({ game, request });
}

export const askInThread: Coach = (game, request, onAnswer) => {
  const question: Question = { game, request, onAnswer };
  if (questions.push(question) === 1) sendNext();
  return () => delete question.onAnswer;
};
