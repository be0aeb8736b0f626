/** Runs the coaches in worker threads, started on first use, so that keys stay live while they think. */
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { AskCoach } from '../coach.js';

type Question = { coach: string; request: unknown; onAnswer?: (answer: never) => void };

/** A withdrawn question may run this long in all. Most end sooner, and a new thread would cost more than waiting. */
const GRACE_MS = 250;

/** One question at a time. With `interrupts`, the thread is replaced when a slow question is withdrawn. */
function createThread(interrupts: boolean): AskCoach {
  const questions: Question[] = [];
  let worker: Worker | undefined;
  let sentAt = 0;
  let deadline: NodeJS.Timeout | undefined;

  function start(): Worker {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const started = new Worker(join(import.meta.dirname, 'worker.cjs'), {
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    started.on('message', (answer) => {
      if (started !== worker) return;
      const { onAnswer } = questions.shift() ?? {};
      sendNext();
      // The message has lost its type, which is the one that this consultation had.
      onAnswer?.(answer as never);
    });
    started.unref();
    return started;
  }

  function sendNext(): void {
    clearTimeout(deadline);
    while (questions.length > 0 && !questions[0].onAnswer) questions.shift();
    if (questions.length === 0) return;
    const { coach, request } = questions[0];
    sentAt = performance.now();
    (worker ??= start()).postMessage({ coach, request });
  }

  function interrupt(): void {
    void worker?.terminate();
    worker = undefined;
    sendNext();
  }

  return ({ coach, request }, onAnswer) => {
    const question: Question = { coach, request, onAnswer };
    if (questions.push(question) === 1) sendNext();
    return () => {
      if (interrupts && question === questions[0] && question.onAnswer)
        deadline = setTimeout(interrupt, Math.max(0, sentAt + GRACE_MS - performance.now())).unref();
      delete question.onAnswer;
    };
  };
}

const [thinking, background] = [createThread(true), createThread(false)];

export const askInThread: AskCoach = (consultation, onAnswer) =>
  (consultation.isBackground ? background : thinking)(consultation, onAnswer);
