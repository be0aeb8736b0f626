/** Runs the coaches in worker threads, started on first use, so that keys stay live while they think. */
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { AskCoach, Coaches } from '../world/coach.js';

type Question = { coach: string; request: unknown; onAnswer?: (answer: never) => void };

/** A withdrawn question may run this long in all. Most end sooner, and a new thread would cost more than waiting. */
const GRACE_MS = 250;

type Options = {
  /** The thread is replaced when a slow question is withdrawn. */
  readonly interrupts?: boolean;
  /** It works flat out, and the program waits for it. */
  readonly isBatch?: boolean;
  /** Without it, a coach that throws ends the program. */
  readonly onError?: (error: unknown) => void;
};

/** One question at a time. `root` is the data folder. */
export function createThread(
  root: string | undefined,
  { interrupts, isBatch, onError }: Options,
): ReturnType<Coaches['openThread']> {
  const questions: Question[] = [];
  let worker: Worker | undefined;
  let sentAt = 0;
  let deadline: NodeJS.Timeout | undefined;

  function start(): Worker {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const started = new Worker(join(import.meta.dirname, 'worker.cjs'), {
      workerData: root,
      resourceLimits: isBatch ? undefined : { maxYoungGenerationSizeMb: 4 },
    });
    started.on('message', (answer) => {
      if (started !== worker) return;
      const { onAnswer } = questions.shift() ?? {};
      sendNext();
      // The message has lost its type, which is the one that this consultation had.
      onAnswer?.(answer as never);
    });
    if (onError) started.on('error', onError);
    if (!isBatch) started.unref();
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

  const ask: AskCoach = ({ coach, request }, onAnswer) => {
    const question: Question = { coach: coach.name, request, onAnswer };
    if (questions.push(question) === 1) sendNext();
    return () => {
      if (interrupts && question === questions[0] && question.onAnswer)
        deadline = setTimeout(interrupt, Math.max(0, sentAt + GRACE_MS - performance.now())).unref();
      delete question.onAnswer;
    };
  };
  return { ask, close: () => void worker?.terminate() };
}

export function createCoaches(root: string | undefined): Coaches {
  const [thinking, background] = [createThread(root, { interrupts: true }), createThread(root, {})];
  return {
    ask: (consultation, onAnswer) =>
      (consultation.coach.isBackground ? background : thinking).ask(consultation, onAnswer),
    cores: availableParallelism,
    openThread: () => createThread(root, { isBatch: true }),
  };
}
